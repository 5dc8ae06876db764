import type { Db, RecordRow } from "./tables.ts";

/** How far back a reader can resume. */
export const RECORDS_KEPT = 10_000;

/**
 * Numbers the records and stores them. The count's row stays locked until the commit, so records
 * become visible in the order of their numbers, and a reader that has one has missed none before it.
 */
export async function appendRecords(trx: Db, records: Omit<RecordRow, "number">[]): Promise<void> {
  if (records.length === 0) return;
  const { count } = await trx.insertInto("recordCount").values({ id: 1, count: records.length })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((eb) => ({
        count: eb("recordCount.count", "+", records.length),
      }))
    ).returning("count").executeTakeFirstOrThrow();
  const first = count - records.length + 1;
  await trx.insertInto("records")
    .values(records.map((record, index) => ({ ...record, number: first + index }))).execute();
  await trx.deleteFrom("records").where("number", "<=", count - RECORDS_KEPT).execute();
}
