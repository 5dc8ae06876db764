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
const BATCH = { runs: 50, inputs: 20_000 };

function runsOf(db: Db, only?: Prunable): SelectQueryBuilder<Tables, "runs", object> {
  const runs = db.selectFrom("runs");
  if (!only) return runs;
  const unplaced = runs.where("savedAt", "<", only.before).where((eb) =>
    eb.not(eb.exists(
      eb.selectFrom("entries").select("runId")
        .whereRef("entries.playerId", "=", "runs.playerId").whereRef("runId", "=", "runs.id"),
    ))
  ).where((eb) =>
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
 * Removes a batch of the player's runs, with their logs and entries, and returns whether any are
 * left. The caller holds the player's lock.
 */
export async function removeRunBatch(trx: Db, playerId: string, only?: Prunable): Promise<boolean> {
  const next = await runsOf(trx, only).select(["id", "inputCount"]).where("playerId", "=", playerId)
    .limit(BATCH.runs + 1).execute();
  const ids: string[] = [];
  let inputs = 0;
  for (const { id, inputCount } of next.slice(0, BATCH.runs)) {
    inputs += inputCount;
    if (inputs > BATCH.inputs && ids.length > 0) break;
    ids.push(id);
  }
  if (ids.length === 0) return false;

  const entries = await trx.selectFrom("entries").selectAll()
    .where("playerId", "=", playerId).where("runId", "in", ids).execute();
  await replaceEntries(trx, entries, []);
  await countStoredBytes(trx, playerId, "-", ids);
  await trx.deleteFrom("runs").where("id", "in", ids).execute();
  return next.length > ids.length;
}
