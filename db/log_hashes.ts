import { sql } from "kysely";
import { type NamedRun, namedRuns } from "./admin_search.ts";
import { FIRST_BLOCK } from "./logs.ts";
import { preparedForRows } from "./prepared.ts";
import type { Db, RunRow } from "./tables.ts";

export type UnhashedRun =
  & Pick<
    RunRow,
    "id" | "game" | "mode" | "options" | "seed" | "steps" | "inputCount"
  >
  & { firstBlock: Uint8Array | null };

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
    .select(FIRST_BLOCK.as("firstBlock"))
    .where(sql<boolean>`("seed", "score", "steps") in ${shared}`)
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom("logHashes").select("runId").whereRef("runId", "=", "id")))
    ).limit(limit).execute();
}

/** Skips runs that have been hashed or deleted meanwhile. */
export const insertHashes = preparedForRows((db, rows: { runId: string; hash: string }[]) => {
  const cases = rows.map(({ runId, hash }) => sql`when ${runId} then ${hash}`);
  const hashed = db.selectFrom("runs").where("id", "in", rows.map(({ runId }) => runId))
    .select(["id", sql`case "id" ${sql.join(cases, sql` `)} end`.as("hash")]);
  return db.insertInto("logHashes").columns(["runId", "hash"]).expression(hashed)
    .onConflict((conflict) => conflict.doNothing());
});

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
