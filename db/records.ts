import { prepared } from "./prepared.ts";
import type { Db, RecordRow, RunRow } from "./tables.ts";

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

const selectCount = prepared((db, _: Record<string, never>) =>
  db.selectFrom("recordCount").select("count")
);

/** The number of the latest record. */
export async function countRecords(db: Db): Promise<number> {
  return (await selectCount(db, {})).at(0)?.count ?? 0;
}

export type NamedRecord =
  & RecordRow
  & Pick<RunRow, "playerId" | "game" | "mode" | "score" | "savedAt" | "day">
  & { name: string; rankedDay: string };

/**
 * The records after one number and up to another, in order. It leaves out those that may no longer
 * be shown: of a hidden run, a banned player, or one who has since moved to or from the bots' boards.
 */
export function listRecords(db: Db, after: number, upTo: number): Promise<NamedRecord[]> {
  return db.selectFrom("records").innerJoin("runs", "runs.id", "records.runId")
    .innerJoin("players", "players.id", "runs.playerId").selectAll("records")
    .select(["playerId", "name", "game", "mode", "score", "savedAt", "day", "rankedDay"])
    .where("number", ">", after).where("number", "<=", upTo)
    .where("hidden", "=", 0).where("banned", "=", 0).whereRef("players.bot", "=", "records.bot")
    .$narrowType<{ rankedDay: string }>().orderBy("number").execute();
}
