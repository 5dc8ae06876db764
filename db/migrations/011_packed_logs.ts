// Packs every log into blocks, and drops the states of short finished runs. It reads a little at a
// time, so its memory does not grow with the database.

import { type Kysely, sql } from "kysely";
import { isSqlite } from "../dialect.ts";
import { packInputs } from "../packed_inputs.ts";

interface LogRow {
  runId: string;
  position: number;
  packed: Uint8Array;
}

interface Tables {
  inputs: { runId: string; position: number; inputs: string };
  logBlocks: LogRow;
  logPieces: LogRow;
}

/** A run's inputs from `position` on. */
interface Stretch {
  runId: string;
  position: number;
  inputs: number[][];
}

const BLOCK_INPUTS = 1000;
/** A row of the first release can hold 256 kB. */
const ROWS_PER_STATEMENT = 200;

export async function up(db: Kysely<Tables>): Promise<void> {
  // An instance that is still running must not store anything in the table that is about to go.
  if (!isSqlite(db)) await sql`lock table "players", "runs", "inputs"`.execute(db);
  for (const table of ["logBlocks", "logPieces"]) {
    await db.schema.createTable(table)
      .addColumn("runId", "text", (id) => id.notNull().references("runs.id").onDelete("cascade"))
      .addColumn("position", "integer", (column) => column.notNull())
      .addColumn("packed", isSqlite(db) ? "blob" : "bytea", (column) => column.notNull())
      .addPrimaryKeyConstraint(`${table}Key`, ["runId", "position"]).execute();
  }
  await packLogs(db);
  // The last block of an unfinished run is not full, so it is a piece.
  const unfinished = sql`("runId", "position") in (
    select "id", "inputCount" - "inputCount" % ${sql.lit(BLOCK_INPUTS)} from "runs"
    where "outcome" is null)`;
  await sql`insert into "logPieces" select * from "logBlocks" where ${unfinished}`.execute(db);
  await sql`delete from "logBlocks" where ${unfinished}`.execute(db);

  await countStoredBytes(db, "-", "inputs", "inputs");
  await db.schema.dropTable("inputs").execute();
  await db.schema.dropIndex("runsBySlot").execute();
  // SQLite gives back the room of a row that shrinks only if the row moves.
  const moved = sql.raw(isSqlite(db) ? ', rowid = rowid + (select max(rowid) from "runs")' : "");
  await sql`update "runs" set "state" = '', "stateVersion" = 0 ${moved}
    where "outcome" is not null and "playMs" <= 300000`.execute(db);
  await db.schema.createIndex("runsBySlot").on("runs").columns(["playerId", "slot", "game"])
    .unique().where("slot", "is not", null).execute();
  await countStoredBytes(db, "+", "logBlocks", "packed");
}

async function packLogs(db: Kysely<Tables>): Promise<void> {
  const blocks: LogRow[] = [];
  const store = (): Promise<unknown> =>
    db.insertInto("logBlocks").values(blocks.splice(0)).execute();
  for await (const { runId, position, inputs } of inBlocks(storedStretches(db))) {
    blocks.push({ runId, position, packed: packInputs(inputs) });
    if (blocks.length === ROWS_PER_STATEMENT) await store();
  }
  if (blocks.length > 0) await store();
}

async function* storedStretches(db: Kysely<Tables>): AsyncGenerator<Stretch> {
  const first = db.selectFrom("inputs").selectAll().orderBy("runId").orderBy("position")
    .limit(ROWS_PER_STATEMENT);
  for (let query = first;;) {
    const rows = await query.execute();
    for (const row of rows) yield { ...row, inputs: JSON.parse(row.inputs) };
    const last = rows.at(-1);
    if (!last) return;
    query = first.where(sql<boolean>`("runId", "position") > (${last.runId}, ${last.position})`);
  }
}

async function* inBlocks(stretches: AsyncIterable<Stretch>): AsyncGenerator<Stretch> {
  let block: Stretch | undefined;
  for await (const { runId, position, inputs } of stretches) {
    for (const [index, input] of inputs.entries()) {
      if (block?.runId !== runId || (position + index) % BLOCK_INPUTS === 0) {
        if (block) yield block;
        block = { runId, position: position + index, inputs: [] };
      }
      block.inputs.push(input);
    }
  }
  if (block) yield block;
}

/** Changes each player's total, which counts matches too, by their finished runs' states and logs. */
async function countStoredBytes(
  db: Kysely<Tables>,
  change: "+" | "-",
  table: keyof Tables,
  column: string,
): Promise<void> {
  await sql`update "players" set "storedBytes" = "storedBytes" ${sql.raw(change)} (
    select coalesce(sum(octet_length("state") + (
      select coalesce(sum(100 + octet_length(${sql.ref(`log.${column}`)})), 0)
      from ${sql.table(table)} as "log" where "runId" = "runs"."id"
    )), 0)
    from "runs" where "playerId" = "players"."id" and "outcome" is not null
  ) where "id" in (select "playerId" from "runs" where "outcome" is not null)`.execute(db);
}
