import { type SelectQueryBuilder, sql } from "kysely";
import { replaceEntries } from "./entries.ts";
import { countStoredBytes, RUN_BYTES } from "./stored_bytes.ts";
import type { Db, Tables } from "./tables.ts";

/** The runs that were last played before a time and hold no place on a board or in a contest. */
export interface Prunable {
  before: number;
  /** Whether unfinished runs count too. */
  saves: boolean;
}

/** What pruning would take from one player. */
export interface PrunableShare {
  id: string;
  name: string;
  runs: number;
  bytes: number;
}

/** What one transaction removes, in a few milliseconds. A longer log goes alone. */
const BATCH = { entries: 100, runs: 50, inputs: 200_000 };

/** One player's, or everyone's. */
function runsOf(
  db: Db,
  only?: Prunable,
  playerId?: string,
): SelectQueryBuilder<Tables, "runs", object> {
  const runs = db.selectFrom("runs").$if(
    playerId !== undefined,
    (all) => all.where("playerId", "=", playerId ?? ""),
  );
  if (!only) return runs;
  // Read once: no index finds an entry by its run.
  const placed = db.selectFrom("entries").select("runId as placedId").distinct()
    .$if(playerId !== undefined, (all) => all.where("playerId", "=", playerId ?? ""));
  const unplaced = runs.leftJoin(placed.as("placed"), "placedId", "runs.id")
    .where("placedId", "is", null).where("savedAt", "<", only.before).where((eb) =>
      // Even a try that is not its member's best: it counts if a better one is removed.
      eb.not(eb.exists(
        eb.selectFrom("contestTries").select("runId").whereRef("runId", "=", "runs.id")
          .where("contestTries.score", "is not", null).where("removed", "=", 0),
      ))
    );
  return only.saves ? unplaced : unplaced.where("outcome", "is not", null);
}

/** The largest first. */
export function listPrunable(db: Db, only: Prunable): Promise<PrunableShare[]> {
  return runsOf(db, only).innerJoin("players", "players.id", "runs.playerId")
    .select(["players.id", "name", sql<number>`count(*)`.as("runs")])
    .select(sql<number>`sum(${RUN_BYTES})`.as("bytes"))
    .groupBy(["players.id", "name"]).orderBy("bytes", "desc").execute();
}

/**
 * Removes a batch of the player's entries, or else of their runs with their logs, and returns
 * whether any may be left. The caller holds the player's lock.
 */
export async function removeRunBatch(trx: Db, playerId: string, only?: Prunable): Promise<boolean> {
  // A run that can be pruned has no entries.
  const entries = only ? [] : await trx.selectFrom("entries").selectAll()
    .where("playerId", "=", playerId).limit(BATCH.entries).execute();
  await replaceEntries(trx, entries, []);
  if (entries.length === BATCH.entries) return true;

  const next = await runsOf(trx, only, playerId).select(["id", "inputCount"])
    .limit(BATCH.runs + 1).execute();
  const ids: string[] = [];
  let inputs = 0;
  for (const { id, inputCount } of next.slice(0, BATCH.runs)) {
    inputs += inputCount;
    if (inputs > BATCH.inputs && ids.length > 0) break;
    ids.push(id);
  }
  if (ids.length === 0) return false;

  await countStoredBytes(trx, playerId, "-", ids);
  await trx.deleteFrom("runs").where("id", "in", ids).execute();
  return next.length > ids.length;
}
