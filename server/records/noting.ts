import type { Period } from "@/core/calendar.ts";
import { topEntries } from "@/db/entries.ts";
import { appendRecords } from "@/db/records.ts";
import type { Db, EntryRow, RecordRow } from "@/db/tables.ts";

/** A record is an entry among this many at the top of its board. */
const TOP = 10;

const SHORTEST_FIRST: Period[] = ["day", "week", "all"];

/** Puts in the feed of records those of a run's new `entries` that are in a top ten. */
export async function noteRecords(
  trx: Db,
  bot: number,
  entries: Map<Period, EntryRow>,
): Promise<void> {
  const records: Omit<RecordRow, "number">[] = [];
  for (const period of SHORTEST_FIRST) {
    const entry = entries.get(period);
    const top = entry ? await topEntries(trx, { board: entry.board, limit: TOP }) : [];
    // Whatever beats the run in one period beats it in the longer ones too.
    if (!entry || !top.some(({ runId }) => runId === entry.runId)) break;
    const rank = top.findIndex(({ score }) => score === entry.score) + 1;
    records.push({ runId: entry.runId, period, bot, rank });
  }
  await appendRecords(trx, records);
}
