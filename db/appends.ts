import { CompiledQuery } from "kysely";
import { isSqlite } from "./dialect.ts";
import { gathered } from "./gathered.ts";
import { LOG_TABLES, type LogGrowth, packAppend } from "./logs.ts";
import type { Inputs } from "./packed_inputs.ts";
import { prepared } from "./prepared.ts";
import type { Db, LogRow, RunRow } from "./tables.ts";

/** The columns that an append changes, with their types on PostgreSQL. */
const ADVANCED = {
  savedAt: "bigint",
  inputCount: "integer",
  steps: "integer",
  playMs: "integer",
  score: "integer",
  summary: "text",
  state: "text",
  stateVersion: "integer",
} as const;

export type RunAdvance = Pick<RunRow, keyof typeof ADVANCED>;

const COLUMNS = Object.keys(ADVANCED) as (keyof RunAdvance)[];

/** What takes a run whose log is `from` long to `after`. */
export interface Append extends LogGrowth {
  id: string;
  from: number;
  after: RunAdvance;
}

const advanceRun = prepared((db, args: RunAdvance & { id: string; from: number }) =>
  db.updateTable("runs").set(Object.fromEntries(COLUMNS.map((name) => [name, args[name]])))
    .where("id", "=", args.id).where("inputCount", "=", args.from).returning("inputCount")
);

const deletePieces = prepared((db, { runId }: { runId: string }) =>
  db.deleteFrom("logPieces").where("runId", "=", runId)
);

const INSERTS = LOG_TABLES.map((table) => ({
  table,
  insert: prepared((db, { runId, position, packed }: Pick<LogRow, keyof LogRow>) =>
    db.insertInto(table).values({ runId, position, packed })
  ),
}));

/** Returns false, changing nothing, if the log is no longer `from` long. */
export async function writeAppend(trx: Db, append: Append): Promise<boolean> {
  const { id, from, after } = append;
  if ((await advanceRun(trx, { ...after, id, from })).length === 0) return false;
  if (append.logBlocks.length > 0) await deletePieces(trx, { runId: id });
  for (const { table, insert } of INSERTS) {
    for (const row of append[table]) await insert(trx, { runId: id, ...row });
  }
  return true;
}

/** Packs and writes in one go, for inputs that need no verifying. */
export async function appendInputs(
  trx: Db,
  id: string,
  from: number,
  inputs: Inputs,
  after: RunAdvance,
): Promise<boolean> {
  return writeAppend(trx, { id, from, after, ...await packAppend(trx, id, from, inputs, false) });
}

// It passes over a run that someone has locked, so it never waits and cannot deadlock. `place`
// numbers the appends from 1.
const WRITE_APPENDS = `
  with "block" ("place", "position", "packed") as (
    select * from unnest($1::integer[], $2::integer[], $3::bytea[])
  ), "piece" ("place", "position", "packed") as (
    select * from unnest($4::integer[], $5::integer[], $6::bytea[])
  ), "sent" ("id", "from", ${COLUMNS.map((name) => `"${name}"`)}, "place") as (
    select * from unnest($7::text[], $8::integer[],
      ${COLUMNS.map((name, index) => `$${index + 9}::${ADVANCED[name]}[]`)}) with ordinality
  ), "advanced" as (
    update "runs" set ${COLUMNS.map((name) => `"${name}" = "sent"."${name}"`)}
    from "sent", lateral (
      select "id" from "runs" where "id" = "sent"."id" and "inputCount" = "sent"."from"
      for no key update skip locked
    ) as "free"
    where "runs"."id" = "free"."id" returning "sent"."id", "place"
  ), "joined" as (
    delete from "logPieces"
    where "runId" = any(array(select "id" from "advanced" where "place" = any($1)))
  ), "blocks" as (
    insert into "logBlocks"
    select "id", "position", "packed" from "block" join "advanced" using ("place")
  ), "pieces" as (
    insert into "logPieces"
    select "id", "position", "packed" from "piece" join "advanced" using ("place")
  )
  select "place" from "advanced"`;

const writeTogether = gathered(async (db, appends: Append[]): Promise<boolean[]> => {
  const { rows } = await db.executeQuery<{ place: number }>(CompiledQuery.raw(WRITE_APPENDS, [
    ...LOG_TABLES.flatMap((table) => [
      appends.flatMap((append, index) => append[table].map(() => index + 1)),
      appends.flatMap((append) => append[table].map(({ position }) => position)),
      appends.flatMap((append) => append[table].map(({ packed }) => packed)),
    ]),
    appends.map(({ id }) => id),
    appends.map(({ from }) => from),
    ...COLUMNS.map((name) => appends.map(({ after }) => after[name])),
  ]));
  const written = new Set(rows.map(({ place }) => place));
  return appends.map((_, index) => written.has(index + 1));
});

/**
 * Where each statement is a round trip, commits the appends that arrive together in a single one.
 * Returns false if this one was not written, which leaves it to `writeAppend`.
 */
export async function writeAppendWithOthers(db: Db, append: Append): Promise<boolean> {
  return !isSqlite(db) && await writeTogether(db, append);
}
