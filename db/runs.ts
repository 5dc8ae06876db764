import { sql } from "kysely";
import { inBatches } from "./batches.ts";
import { prepared } from "./prepared.ts";
import type { Db, RunRow } from "./tables.ts";

export type RunHeader = Omit<RunRow, "state" | "stateVersion">;

/** The columns that an append changes. */
export type RunAdvance = Pick<
  RunRow,
  "savedAt" | "inputCount" | "steps" | "playMs" | "score" | "summary" | "state" | "stateVersion"
>;

const INPUTS_PER_READ = 1000;
const RUNS_PER_READ = 200;

const HEADER = [
  "id",
  "playerId",
  "game",
  "mode",
  "options",
  "seed",
  "day",
  "rivalId",
  "rivalPlayerId",
  "contestId",
  "key",
  "slot",
  "startedAt",
  "savedAt",
  "inputCount",
  "steps",
  "playMs",
  "score",
  "summary",
  "outcome",
  "rankedDay",
  "hidden",
] as const;

export async function insertRun(db: Db, run: RunRow): Promise<void> {
  await db.insertInto("runs").values(run).execute();
}

const selectRun = prepared((db, { id }: { id: string }) =>
  db.selectFrom("runs").selectAll().where("id", "=", id)
);

export async function findRun(db: Db, id: string): Promise<RunRow | undefined> {
  return (await selectRun(db, { id }))[0];
}

const selectByKey = prepared((db, { playerId, key }: { playerId: string; key: string }) =>
  db.selectFrom("runs").selectAll().where("playerId", "=", playerId).where("key", "=", key)
);

export async function findRunByKey(
  db: Db,
  playerId: string,
  key: string,
): Promise<RunRow | undefined> {
  return (await selectByKey(db, { playerId, key }))[0];
}

const selectSaves = prepared((db, { playerId }: { playerId: string }) =>
  db.selectFrom("runs").select(HEADER)
    .where("playerId", "=", playerId).where("slot", ">", 0)
    .orderBy("savedAt", "desc").orderBy("startedAt", "desc")
);

/** The player's unfinished runs, newest first. */
export function listSaves(db: Db, playerId: string): Promise<RunHeader[]> {
  return selectSaves(db, { playerId });
}

/** Returns whether the player had such an unfinished run, with `inputCount` inputs if given. */
export async function deleteSave(
  db: Db,
  playerId: string,
  id: string,
  inputCount?: number,
): Promise<boolean> {
  const save = db.deleteFrom("runs")
    .where("id", "=", id).where("playerId", "=", playerId).where("outcome", "is", null);
  const unchanged = inputCount === undefined ? save : save.where("inputCount", "=", inputCount);
  return (await unchanged.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

const advanceRun = prepared((db, args: RunAdvance & { id: string; from: number }) =>
  db.updateTable("runs")
    .set({
      savedAt: args.savedAt,
      inputCount: args.inputCount,
      steps: args.steps,
      playMs: args.playMs,
      score: args.score,
      summary: args.summary,
      state: args.state,
      stateVersion: args.stateVersion,
    })
    .where("id", "=", args.id).where("inputCount", "=", args.from).returning("inputCount")
);

const insertInputs = prepared((db, args: { runId: string; position: number; inputs: string }) =>
  db.insertInto("inputs")
    .values({ runId: args.runId, position: args.position, inputs: args.inputs })
);

/** Appends to a log that is `from` long. Returns false, changing nothing, if it no longer is. */
export async function appendInputs(
  trx: Db,
  id: string,
  from: number,
  inputs: (readonly number[])[],
  advance: RunAdvance,
): Promise<boolean> {
  if ((await advanceRun(trx, { ...advance, id, from })).length === 0) return false;
  // In short rows, so that reading a little of a log never costs much.
  let position = from;
  for (const batch of inBatches(inputs)) {
    await insertInputs(trx, { runId: id, position, inputs: JSON.stringify(batch) });
    position += batch.length;
  }
  return true;
}

/** Stores a state made anew from the log, unless the run has gone on or ended meanwhile. */
export async function replaceState(
  db: Db,
  { id, inputCount, state, stateVersion }: RunRow,
): Promise<void> {
  await db.updateTable("runs").set({ state, stateVersion })
    .where("id", "=", id).where("inputCount", "=", inputCount).where("outcome", "is", null)
    .execute();
}

export async function updateRun(
  db: Db,
  id: string,
  changes: Partial<Pick<RunRow, "slot" | "outcome" | "rankedDay" | "hidden">>,
): Promise<void> {
  await db.updateTable("runs").set(changes).where("id", "=", id).execute();
}

/** The log's entries from position `from` up to, but not including, `to`. */
export async function readInputs(
  db: Db,
  runId: string,
  from: number,
  to: number,
): Promise<number[][]> {
  const ofRun = db.selectFrom("inputs").where("runId", "=", runId);
  const firstRow = ofRun.select("position").where("position", "<=", from)
    .orderBy("position", "desc").limit(1);
  const rows = await ofRun.select(["position", "inputs"])
    .where("position", ">=", firstRow).where("position", "<", to).orderBy("position").execute();
  const start = rows[0]?.position ?? 0;
  return rows.flatMap((row): number[][] => JSON.parse(row.inputs)).slice(from - start, to - start);
}

const selectLog = prepared((db, args: { runId: string; from: number; to: number }) =>
  db.selectFrom("inputs").select(["position", "inputs"]).where("runId", "=", args.runId)
    .where("position", ">=", args.from).where("position", "<", args.to).orderBy("position")
);

/** The log as JSON text, a piece at a time. Throws if the run is deleted meanwhile. */
export async function* readLogJson(
  db: Db,
  runId: string,
  inputCount: number,
): AsyncGenerator<string> {
  yield "[";
  for (let from = 0; from < inputCount;) {
    const to = Math.min(from + INPUTS_PER_READ, inputCount);
    const rows = await selectLog(db, { runId, from, to });
    const last = rows.at(-1);
    if (!last) throw new Error(`Run ${runId} was deleted while its log was being read.`);
    yield (from > 0 ? "," : "") + rows.map(({ inputs }) => inputs.slice(1, -1)).join(",");
    from = last.position + last.inputs.split("],").length;
  }
  yield "]";
}

/** Every run of the player's, oldest first, read a batch at a time. */
export async function* playerRuns(db: Db, playerId: string): AsyncGenerator<RunHeader> {
  const first = db.selectFrom("runs").select(HEADER).where("playerId", "=", playerId)
    .orderBy("startedAt").orderBy("id").limit(RUNS_PER_READ);
  for (let query = first;;) {
    const batch = await query.execute();
    yield* batch;
    if (batch.length < RUNS_PER_READ) return;
    const { startedAt, id } = batch[RUNS_PER_READ - 1];
    query = first.where(sql<boolean>`("startedAt", "id") > (${startedAt}, ${id})`);
  }
}

export async function countRuns(db: Db): Promise<number> {
  const { count } = await db.selectFrom("runs").select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return count;
}

/** All runs, read a batch at a time so that a server can go on writing meanwhile. */
export async function* allRuns(db: Db): AsyncGenerator<RunRow> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const batch: RunRow[] = await db.selectFrom("runs").selectAll().where("id", ">", after)
      .orderBy("id").limit(RUNS_PER_READ).execute();
    yield* batch;
    after = batch.at(-1)?.id;
  }
}
