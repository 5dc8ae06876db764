import type { Db, Tables } from "./tables.ts";

/** Stores `offer` unless the day already has a seed, and returns the one that stands. */
export async function settleDailySeed(db: Db, offer: Tables["dailySeeds"]): Promise<string> {
  await db.insertInto("dailySeeds").values(offer).onConflict((conflict) => conflict.doNothing())
    .execute();
  const { seed } = await db.selectFrom("dailySeeds").select("seed")
    .where("game", "=", offer.game).where("mode", "=", offer.mode).where("day", "=", offer.day)
    .executeTakeFirstOrThrow();
  return seed;
}
