import { sql } from "kysely";
import { type NamedRun, namedRuns } from "./admin_search.ts";
import type { Db, RunRow } from "./tables.ts";

export type UnhashedRun = Pick<
  RunRow,
  "id" | "game" | "mode" | "options" | "seed" | "steps" | "inputCount"
>;

/**
 * Equal logs on one seed end with the same score after the same steps, so only such runs need a
 * hash. A score of 0 is left out, since everyone who does nothing has the same log.
 */
export function listUnhashedRuns(db: Db, limit: number): Promise<UnhashedRun[]> {
  const result = ["seed", "score", "steps"] as const;
  const finished = db.selectFrom("runs").where("outcome", "is not", null);
  const shared = finished.select(result).groupBy(result)
    .having("score", ">", 0).having((eb) => eb.fn.countAll(), ">", 1);
  return finished.select(["id", "game", "mode", "options", "seed", "steps", "inputCount"])
    .where(sql<boolean>`("seed", "score", "steps") in ${shared}`)
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom("logHashes").select("runId").whereRef("runId", "=", "id")))
    ).limit(limit).execute();
}

/** Skips runs that have been hashed or deleted meanwhile. */
export async function insertHashes(db: Db, hashes: Map<string, string>): Promise<void> {
  for (const [runId, hash] of hashes) {
    await db.insertInto("logHashes").columns(["runId", "hash"])
      .expression(
        db.selectFrom("runs").select(["id", sql.val(hash).as("hash")]).where("id", "=", runId),
      )
      .onConflict((conflict) => conflict.doNothing()).execute();
  }
}

/** The hashes that have a copy which is not hidden, those with the most first. */
export function listCopiedHashes(
  db: Db,
  limit: number,
): Promise<{ hash: string; copies: number; players: number }[]> {
  const place = sql<number>`row_number() over (partition by "hash" order by "savedAt", "id")`;
  const placed = db.selectFrom("logHashes").innerJoin("runs", "id", "runId")
    .select(["hash", "hidden", "playerId", place.as("place")]);
  return db.selectFrom(placed.as("placed")).where("place", ">", 1).where("hidden", "=", 0)
    .select(({ fn }) => [
      "hash",
      fn.countAll<number>().as("copies"),
      fn.count<number>("playerId").distinct().as("players"),
    ])
    .groupBy("hash").orderBy("copies", "desc").orderBy("hash").limit(limit).execute();
}

/** In the order in which they finished. */
export function listRunsWithHash(db: Db, hash: string): Promise<NamedRun[]> {
  return namedRuns(db).innerJoin("logHashes", "runId", "runs.id").where("hash", "=", hash)
    .orderBy("savedAt").orderBy("runs.id").execute();
}
