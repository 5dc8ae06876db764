// Keeps the boards' entries in step with the runs. Callers hold the player's lock.

import { daysOf, type Period, PERIODS } from "@/core/calendar.ts";
import { listPlayerEntries, replaceEntries, sortKeyOf } from "@/db/entries.ts";
import { findBestRun, type RankedRun } from "@/db/ranked_runs.ts";
import type { Db, EntryRow } from "@/db/tables.ts";
import { boardKey, boardOn } from "./boards.ts";

/** Enters a newly finished run on each board where it is the player's best. */
export async function enterRun(trx: Db, playerId: string, run: RankedRun): Promise<void> {
  const candidates = entriesOf(playerId, run);
  const held = await listPlayerEntries(trx, playerId, candidates.map(({ board }) => board));
  await settle(trx, held, [...held, ...candidates]);
}

/** Finds the player's best anew on each board of `run`, which was hidden or put back. */
export async function reviewBoardsOf(trx: Db, playerId: string, run: RankedRun): Promise<void> {
  const boards = entriesOf(playerId, run).map(({ board }) => board);
  const candidates: EntryRow[] = [];
  for (const period of PERIODS) {
    const best = await findBestRun(trx, playerId, run, daysOf(period, run.rankedDay));
    if (best) candidates.push(entryOf(playerId, best, period));
  }
  await settle(trx, await listPlayerEntries(trx, playerId, boards), candidates);
}

/** Makes the player's entries on all boards the best of `runs`. */
export async function rankOnly(trx: Db, playerId: string, runs: RankedRun[]): Promise<void> {
  const held = await listPlayerEntries(trx, playerId);
  await settle(trx, held, runs.flatMap((run) => entriesOf(playerId, run)));
}

export function entriesOf(playerId: string, run: RankedRun): EntryRow[] {
  return PERIODS.map((period) => entryOf(playerId, run, period));
}

function entryOf(playerId: string, run: RankedRun, period: Period): EntryRow {
  return {
    board: boardKey(boardOn(run.game, run.mode, period, run.rankedDay)),
    sortKey: sortKeyOf(run.score, run.savedAt, run.id),
    playerId,
    runId: run.id,
    score: run.score,
    finishedAt: run.savedAt,
  };
}

/** Swaps `held` for the best candidate on each board, touching only what differs. */
function settle(trx: Db, held: EntryRow[], candidates: EntryRow[]): Promise<void> {
  const best = new Map<string, EntryRow>();
  for (const entry of candidates) {
    const rival = best.get(entry.board);
    if (!rival || entry.sortKey < rival.sortKey) best.set(entry.board, entry);
  }
  const removed: EntryRow[] = [];
  for (const entry of held) {
    if (best.get(entry.board)?.sortKey === entry.sortKey) best.delete(entry.board);
    else removed.push(entry);
  }
  return replaceEntries(trx, removed, [...best.values()]);
}
