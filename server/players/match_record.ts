import type { MatchSummary } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { PlayerRating } from "@/schemas/ratings.ts";
import type { Arcade } from "../arcade.ts";
import { listMatches, readMatch } from "../matches/reading.ts";
import { readRatingRank } from "../ratings/board.ts";
import { exportRatings } from "../ratings/ratings.ts";

const CHANGES_SHOWN = 60;
const MATCHES_SHOWN = 10;

/** What a player's page shows of their matches. */
export interface MatchRecord {
  ratings: { rating: PlayerRating; rank: number | null }[];
  matches: MatchSummary[];
}

export async function readMatchRecord(
  arcade: Arcade,
  player: Player,
  origin: string,
): Promise<MatchRecord> {
  const ratings: MatchRecord["ratings"] = [];
  const latest = { now: arcade.now(), latest: CHANGES_SHOWN };
  for (const rating of await exportRatings(arcade.db, player.id, latest)) {
    ratings.push({ rating, rank: await readRatingRank(arcade, rating, player) });
  }
  const query = { player: player.id, status: "finished", limit: MATCHES_SHOWN } as const;
  const { matches } = await listMatches(arcade, query, undefined, origin);
  // A rated match is public, like the rating that it changed, even if it was not listed.
  const rated = ratings.flatMap(({ rating }) => rating.history).sort((a, b) =>
    a.at.localeCompare(b.at)
  );
  for (const { match: id } of rated.slice(-MATCHES_SHOWN)) {
    if (matches.some(({ match }) => match === id)) continue;
    matches.push(await readMatch(arcade, id, undefined, origin));
  }
  matches.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return { ratings, matches: matches.slice(0, MATCHES_SHOWN) };
}
