import * as matches from "@/db/matches.ts";
import { findPlayer } from "@/db/players.ts";
import type { Match, MatchList, MatchQuery, MatchSummary } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { findGame } from "../games.ts";
import { Refusal } from "../refusal.ts";
import { settledMatch } from "./changes.ts";
import { fromRow, seatOf, type StoredMatch } from "./stored_match.ts";
import { isExpired } from "./timing.ts";
import { toMatch, toSummary } from "./views.ts";

const DEFAULT_PAGE = 20;

/** More than a player can have seats in. The rest is room for invitations to them. */
const MAX_OWN = { playing: 100, waiting: 20 };

export async function readMatch(
  arcade: Arcade,
  id: string,
  viewer: Player | undefined,
  origin: string,
): Promise<Match> {
  return toMatch(await settledMatch(arcade, id), viewer, origin, arcade.now());
}

/** Listed matches and the viewer's own, newest first. */
export async function listMatches(
  arcade: Arcade,
  { status, game, player, limit = DEFAULT_PAGE, cursor }: MatchQuery,
  viewer: Player | undefined,
  origin: string,
): Promise<MatchList> {
  if (player && player !== viewer?.id && (await findPlayer(arcade.db, player))?.banned) {
    return { matches: [], next: null };
  }
  const filter = {
    statuses: status ? [status] : matches.STATUSES,
    viewerId: viewer?.id,
    playerId: player,
    game: game && findGame(game).id,
    after: cursor === undefined ? undefined : readCursor(cursor),
    limit: limit + 1,
  };
  const found = await listSettled(arcade, filter);
  const last = found.length > limit && found[limit - 1];
  return {
    matches: found.slice(0, limit).map((match) => toSummary(match, origin, arcade.now())),
    next: last ? `${last.createdAt}-${last.id}` : null,
  };
}

/** The player's unfinished matches and the invitations to them. Those that wait for them are first. */
export async function listOwnMatches(
  arcade: Arcade,
  player: Player,
  origin: string,
): Promise<MatchSummary[]> {
  const rank = (match: StoredMatch): number =>
    ["turn", "invited", null].indexOf(awaitedAs(match, player.id));
  const own = await unfinishedMatches(arcade, player.id);
  return own.sort((a, b) => rank(a) - rank(b))
    .map((match) => toSummary(match, origin, arcade.now()));
}

export async function unfinishedMatches(arcade: Arcade, playerId: string): Promise<StoredMatch[]> {
  const own = [];
  for (const status of ["playing", "waiting"] as const) {
    const filter = { statuses: [status], playerId, viewerId: playerId, limit: MAX_OWN[status] };
    own.push(...await listSettled(arcade, filter));
  }
  return own;
}

/** What the match waits for the player to do, if anything. */
export function awaitedAs(match: StoredMatch, playerId: string): "turn" | "invited" | null {
  if (match.status === "waiting") return match.opponentId === playerId ? "invited" : null;
  const isToMove = match.status === "playing" && seatOf(match, playerId) === match.progress.toMove;
  return isToMove ? "turn" : null;
}

async function listSettled(arcade: Arcade, filter: matches.MatchFilter): Promise<StoredMatch[]> {
  while (true) {
    const found = (await matches.listMatches(arcade.db, filter)).map(fromRow);
    const expired = found.filter((match) => isExpired(match, arcade.now()));
    if (expired.length === 0) return found;
    for (const { id } of expired) await settledMatch(arcade, id);
  }
}

function readCursor(cursor: string): matches.MatchPosition {
  const [, createdAt, id] = cursor.match(/^(\d{1,15})-(\w+)$/) ?? [];
  if (id) return { createdAt: Number(createdAt), id };
  throw new Refusal("invalid_request", '"cursor" must be the "next" of an earlier page.');
}
