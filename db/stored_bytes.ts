// A player's `storedBytes` is the size of their finished runs and matches. The unfinished ones are
// bounded in number, so a save or a move need not touch the player's row. Callers hold its lock.

import { sql } from "kysely";
import { LOG_TABLES } from "./logs.ts";
import { preparedForRows } from "./prepared.ts";
import type { Db, MatchRow } from "./tables.ts";

/** About what a row takes with its indexes, beyond its state and log. A change needs a migration. */
export const ROW_BYTES = { run: 600, log: 100, match: 1200 };

const LOG_BYTES = LOG_TABLES.map((table) =>
  sql`(select coalesce(sum(${sql.lit(ROW_BYTES.log)} + octet_length("packed")), 0)
    from ${sql.table(table)} where "runId" = "runs"."id")`
);

/** The size of the row of `runs` at hand, with its log. */
export const RUN_BYTES = sql<number>`(${sql.lit(ROW_BYTES.run)} + octet_length("state") +
  ${sql.join(LOG_BYTES, sql` + `)})`;

const addRunBytes = preparedForRows(
  (db, runs: { id: string; playerId: string; sign: number }[]) => {
    const bytes = db.selectFrom("runs")
      .select(sql<number>`${runs[0].sign} * coalesce(sum(${RUN_BYTES}), 0)`.as("bytes"))
      .where("id", "in", runs.map(({ id }) => id)).where("outcome", "is not", null);
    return db.updateTable("players").set((eb) => ({ storedBytes: eb("storedBytes", "+", bytes) }))
      .where("id", "=", runs[0].playerId);
  },
);

/** Adds the finished ones of `runIds` to their player's total, or takes them off it. */
export async function countStoredBytes(
  trx: Db,
  playerId: string,
  change: "+" | "-",
  runIds: string[],
): Promise<void> {
  await addRunBytes(trx, runIds.map((id) => ({ id, playerId, sign: change === "+" ? 1 : -1 })));
}

/** Adds a match that has ended to each of its players' totals. It stays for as long as they do. */
export async function countMatchBytes(
  trx: Db,
  playerIds: string[],
  { inputs, state }: Pick<MatchRow, "inputs" | "state">,
): Promise<void> {
  const bytes = ROW_BYTES.match + inputs.length + state.length;
  await trx.updateTable("players").set((eb) => ({ storedBytes: eb("storedBytes", "+", bytes) }))
    .where("id", "in", playerIds).execute();
}

export async function readStoredBytes(db: Db, playerId: string): Promise<number> {
  const { storedBytes } = await db.selectFrom("players").select("storedBytes")
    .where("id", "=", playerId).executeTakeFirstOrThrow();
  return storedBytes;
}
