// Keeps the boards' entries in step with the runs. Callers hold the player's lock.

import { daysOf, type Period, PERIODS } from "@/core/calendar.ts";
import { listPlayerEntries, replaceEntries, sortKeyOf } from "@/db/entries.ts";
import type { StoredPlayer } from "@/db/players.ts";
import { findBestRun, type RankedRun } from "@/db/ranked_runs.ts";
import type { Db, EntryRow } from "@/db/tables.ts";
import type { Who } from "@/schemas/players.ts";
import { whoOf } from "../players/views.ts";
import { noteRecords } from "../records/noting.ts";
import { boardKey, boardOn } from "./boards.ts";

type Entrant = Pick<StoredPlayer, "id" | "bot">;

/** Enters a newly finished run on each board where it is the player's best. */
export async function enterRun(trx: Db, player: Entrant, run: RankedRun): Promise<void> {
  const candidates = entriesOf(player.id, run, whoOf(player));
  const held = await listPlayerEntries(trx, player.id, candidates.map(({ board }) => board));
  const added = await settle(trx, held, [...held, ...candidates]);
  const byPeriod = PERIODS.map((period, index) => [period, candidates[index]] as const);
  await noteRecords(trx, player.bot, new Map(byPeriod.filter(([, one]) => added.includes(one))));
}

/** Finds the player's best anew on each board of `run`, which was hidden or put back. */
export async function reviewBoardsOf(trx: Db, player: Entrant, run: RankedRun): Promise<void> {
  const who = whoOf(player);
  const boards = entriesOf(player.id, run, who).map(({ board }) => board);
  const candidates: EntryRow[] = [];
  for (const period of PERIODS) {
    const best = await findBestRun(trx, player.id, run, daysOf(period, run.rankedDay));
    if (best) candidates.push(entryOf(player.id, best, period, who));
  }
  await settle(trx, await listPlayerEntries(trx, player.id, boards), candidates);
}

/** Makes the player's entries on all boards the best of `runs`. */
export async function rankOnly(trx: Db, player: Entrant, runs: RankedRun[]): Promise<void> {
  const held = await listPlayerEntries(trx, player.id);
  await settle(trx, held, runs.flatMap((run) => entriesOf(player.id, run, whoOf(player))));
}

export function entriesOf(playerId: string, run: RankedRun, who: Who = "people"): EntryRow[] {
  return PERIODS.map((period) => entryOf(playerId, run, period, who));
}

function entryOf(playerId: string, run: RankedRun, period: Period, who: Who): EntryRow {
  return {
    board: boardKey(boardOn(run.game, run.mode, period, run.rankedDay, who)),
    sortKey: sortKeyOf(run.score, run.savedAt, run.id),
    playerId,
    runId: run.id,
    score: run.score,
    finishedAt: run.savedAt,
  };
}

/** Swaps `held` for the best candidate on each board, touching only what differs. Returns what is new. */
async function settle(trx: Db, held: EntryRow[], candidates: EntryRow[]): Promise<EntryRow[]> {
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
  const added = [...best.values()];
  await replaceEntries(trx, removed, added);
  return added;
}
