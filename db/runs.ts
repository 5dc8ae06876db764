import { sql } from "kysely";
import { isSqlite } from "./dialect.ts";
import { FIRST_BLOCK } from "./logs.ts";
import { prepared } from "./prepared.ts";
import type { Db, RunRow } from "./tables.ts";

export type RunHeader = Omit<RunRow, "state" | "stateVersion">;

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

const selectByToken = prepared((db, { id, tokenHash }: { id: string; tokenHash: string }) =>
  db.selectFrom("runs").selectAll().where("id", "=", id)
    .where(
      "playerId",
      "=",
      db.selectFrom("tokens").select("playerId").where("hash", "=", tokenHash),
    )
);

/** The run, if the token still exists and is its player's. */
export async function findRunByToken(
  db: Db,
  id: string,
  tokenHash: string,
): Promise<RunRow | undefined> {
  return (await selectByToken(db, { id, tokenHash }))[0];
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

/** Stores a state made anew from the log, unless the run has gone on or ended meanwhile. */
export async function replaceState(
  db: Db,
  { id, inputCount, state, stateVersion }: RunRow,
): Promise<void> {
  await db.updateTable("runs").set({ state, stateVersion })
    .where("id", "=", id).where("inputCount", "=", inputCount).where("outcome", "is", null)
    .execute();
}

type Ending = Pick<RunRow, "outcome" | "rankedDay">;

const updateEnding = prepared((db, { id, outcome, rankedDay }: Ending & { id: string }) => {
  // SQLite gives back the room that the run's state took only if its row moves.
  const moved = isSqlite(db) && { rowid: sql`(select max(rowid) + 1 from "runs")` };
  return db.updateTable("runs").set({ outcome, rankedDay, slot: null, ...moved })
    .where("id", "=", id);
});

/** Frees the run's slot. */
export async function endRun(trx: Db, id: string, ending: Ending): Promise<void> {
  await updateEnding(trx, { id, ...ending });
}

export async function updateRun(
  db: Db,
  id: string,
  changes: Partial<Pick<RunRow, "hidden">>,
): Promise<void> {
  await db.updateTable("runs").set(changes).where("id", "=", id).execute();
}

/** Every run of the player's, oldest first, read a batch at a time. */
export async function* playerRuns(
  db: Db,
  playerId: string,
): AsyncGenerator<RunHeader & { firstBlock: Uint8Array | null }> {
  const first = db.selectFrom("runs").select(HEADER).select(FIRST_BLOCK.as("firstBlock"))
    .where("playerId", "=", playerId)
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
