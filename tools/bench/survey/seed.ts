import { DAY_MS, dayOf } from "@/core/calendar.ts";
import { appendInputs } from "@/db/appends.ts";
import { inBatches } from "@/db/batches.ts";
import { transaction } from "@/db/database.ts";
import { replaceEntries } from "@/db/entries.ts";
import { type PackedInputs, packFromBlock } from "@/db/logs.ts";
import { listRankedRuns, type RankedRun } from "@/db/ranked_runs.ts";
import { insertRun } from "@/db/runs.ts";
import type { Db, RunRow } from "@/db/tables.ts";
import { entriesOf, rankOnly } from "@/server/boards/ranking.ts";
import { finishedProgress } from "@/server/runs/stored_state.ts";
import { newId } from "@/server/secrets.ts";
import { blankRun, type RecordedRun } from "../recorded_run.ts";
import { addPlayer } from "../recording.ts";

const KEEN_RUNS_PER_DAY = 10;
const CROWD_DAYS = 30;

type Copy = RunRow & RankedRun & { log: PackedInputs[] };

/** Players with one run each, over the last month. Returns the id of the last. */
export function seedSyntheticBoard(
  db: Db,
  recordings: RecordedRun[],
  count: number,
): Promise<string> {
  const runs = copiesOf(recordings, count, CROWD_DAYS, newId);
  return transaction(db, async (trx) => {
    for (const batch of inBatches(runs)) {
      await trx.insertInto("players").values(
        batch.map((run) => ({ id: run.playerId, name: "Calm Ibex", createdAt: 0, banned: 0 })),
      ).execute();
    }
    await insertCopies(trx, runs);
    await replaceEntries(trx, [], runs.flatMap((run) => entriesOf(run.playerId, run)));
    return runs[count - 1].playerId;
  });
}

/** A player who has played every mode in turn, day after day. */
export function seedKeenPlayer(
  db: Db,
  recordings: RecordedRun[],
  count: number,
): Promise<{ id: string; token: string }> {
  return transaction(db, async (trx) => {
    const player = await addPlayer(trx);
    await insertCopies(
      trx,
      copiesOf(recordings, count, count / KEEN_RUNS_PER_DAY, () => player.id),
    );
    await rankOnly(trx, { id: player.id, bot: 0 }, await listRankedRuns(trx, player.id));
    return player;
  });
}

/** Puts the first `count` autosaves of `recorded` in place of the player's saves of its game. */
export function seedSave(
  db: Db,
  playerId: string,
  recorded: RecordedRun,
  count: number,
): Promise<string> {
  const run = blankRun(recorded.id, playerId);
  return transaction(db, async (trx) => {
    await trx.deleteFrom("runs").where("playerId", "=", playerId).where("game", "=", run.game)
      .where("slot", ">", 0).execute();
    await insertRun(trx, run);
    for (const { from, inputs, after } of recorded.autosaves.slice(0, count)) {
      await appendInputs(trx, run.id, from, inputs, after);
    }
    return run.id;
  });
}

/** Finished runs, spread evenly over the last `days`. */
function copiesOf(
  recordings: RecordedRun[],
  count: number,
  days: number,
  owner: () => string,
): Copy[] {
  const originals = recordings.map(({ id, autosaves, outcome }) => ({
    ...blankRun(id, ""),
    ...finishedProgress(autosaves[autosaves.length - 1].after),
    slot: null,
    outcome,
    log: packFromBlock(0, autosaves.flatMap(({ inputs }) => inputs), true).logBlocks,
  }));
  return Array.from({ length: count }, (_, index) => {
    const savedAt = Date.now() - Math.round(index / count * days * DAY_MS);
    const original = originals[index % originals.length];
    return { ...original, id: newId(), playerId: owner(), savedAt, rankedDay: dayOf(savedAt) };
  });
}

async function insertCopies(trx: Db, runs: Copy[]): Promise<void> {
  for (const batch of inBatches(runs)) {
    await trx.insertInto("runs").values(batch.map(({ log: _, ...run }) => run)).execute();
  }
  const blocks = runs.flatMap(({ id, log }) => log.map((block) => ({ runId: id, ...block })));
  for (const batch of inBatches(blocks)) await trx.insertInto("logBlocks").values(batch).execute();
}
