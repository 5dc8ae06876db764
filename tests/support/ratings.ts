import { transaction } from "@/db/database.ts";
import { putRating } from "@/db/ratings.ts";
import { createPlayer } from "@/server/players/players.ts";
import { rateMatch } from "@/server/ratings/ratings.ts";
import { newId } from "@/server/secrets.ts";
import type { TestArcade } from "./arcade.ts";

export const POOL = { game: "gomoku", mode: "online" };

export async function newPlayerId({ arcade }: TestArcade): Promise<string> {
  return (await createPlayer(arcade)).player.id;
}

/** Gives a new player, or `playerId`, a place on the board. */
export async function settledAt(site: TestArcade, rating: number, playerId?: string) {
  playerId ??= await newPlayerId(site);
  const record = { games: 40, opponents: 3, ranked: 1, ratedAt: site.arcade.now() };
  const estimate = { rating, deviation: 70, volatility: 0.06 };
  await putRating(site.arcade.db, { ...POOL, playerId, ...estimate, ...record });
  return playerId;
}

/** Rates a match that was never played, a minute after the last. */
export function rate(site: TestArcade, playerIds: [string, string], winner: 0 | 1 | null = 0) {
  site.wait(60_000);
  const match = { ...POOL, match: newId(), playerIds, winner, now: site.arcade.now() };
  return transaction(site.arcade.db, (trx) => rateMatch(trx, match));
}
