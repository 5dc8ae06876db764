import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { describeDatabase, isPostgresUrl, readAddress } from "./address.ts";
import { openDatabase, openToRead, snapshot, transaction } from "./database.ts";
import { LATEST_MIGRATION } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

type Table = keyof Tables;
type Row = Record<string, unknown>;

/** Every table's primary key. A table comes after those that it refers to. */
const KEYS: { [Name in Table]: (keyof Tables[Name])[] } = {
  players: ["id"],
  tokens: ["hash"],
  recoveryKeys: ["playerId"],
  signInCodes: ["playerId"],
  runs: ["id"],
  logBlocks: ["runId", "position"],
  logPieces: ["runId", "position"],
  dailySeeds: ["game", "mode", "day"],
  entries: ["board", "sortKey"],
  scoreCounts: ["board", "node"],
  records: ["number"],
  recordCount: ["id"],
  matches: ["id"],
  uptime: ["id"],
  ratings: ["game", "mode", "playerId"],
  ratingChanges: ["playerId", "matchId"],
  contests: ["id"],
  contestMembers: ["contestId", "playerId"],
  contestTries: ["runId"],
  adminSessions: ["linkHash"],
  adminActions: ["id"],
  adminChanges: ["actionId", "playerId", "runId"],
  reports: ["playerId", "subject", "reporterId"],
  logHashes: ["runId"],
};

export const TABLES = Object.keys(KEYS) as Table[];

/** With the tables that only older releases have. */
const KEYS_OF_ANY_RELEASE: Record<string, string[]> = { ...KEYS, inputs: ["runId", "position"] };

const ROWS_PER_BATCH = 500;

/**
 * Copies one moment of a database into an empty one, all or nothing, and only reads the first.
 * Returns how many rows.
 */
export async function copyDatabase(fromAddress: string, toAddress: string): Promise<number> {
  const { db, migration } = await openToRead(fromAddress);
  await using from = db;
  if (migration === LATEST_MIGRATION) return await fill(toAddress, from);

  // An older release's data is upgraded in a scratch file.
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  try {
    const scratch = join(folder, "arcade.db");
    await writeFile(scratch, from, migration);
    await using upgraded = await openDatabase(scratch);
    return await fill(toAddress, upgraded);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Copies a database, not upgraded, to a new SQLite file, which gets its name once it is complete. */
export async function backUp(address: string, fileAddress: string): Promise<number> {
  const file = readAddress(fileAddress);
  if (isPostgresUrl(file)) throw new Error("A backup goes to a file. To fill a database, copy.");
  const refuseToOverwrite = (): void => {
    if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  };
  refuseToOverwrite();
  const { db, migration } = await openToRead(address);
  await using from = db;
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const rows = await writeFile(partial, from, migration);
    refuseToOverwrite();
    renameSync(partial, file);
    return rows;
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(partial + suffix, { force: true });
  }
}

/** Makes a SQLite file with the rows of `from`, whose schema is that of `migration`. */
async function writeFile(path: string, from: Db, migration: string): Promise<number> {
  await using to = await openDatabase(path, { upTo: migration });
  const present = (await to.introspection.getTables()).map(({ name }) => name);
  const tables = Object.keys(KEYS_OF_ANY_RELEASE).filter((table) => present.includes(table));
  const rows = await transaction(to, (target) => copyRows(from, target, tables));
  // Closing folds the log into the file too, but keeps quiet if the disk is too full for it.
  await sql`pragma journal_mode = delete`.execute(to);
  return rows;
}

async function fill(address: string, from: Db): Promise<number> {
  await using to = await openDatabase(address, { patient: true });
  const url = readAddress(address);
  const tables = sql.join(TABLES.map((table) => sql.table(table)));

  return await transaction(to, async (target) => {
    // Keeps other writers out, as any transaction does on SQLite.
    if (isPostgresUrl(url)) await sql`lock table ${tables} in exclusive mode`.execute(target);
    if (!await isEmpty(target)) {
      throw new Error(`Nothing was copied: ${describeDatabase(url)} is not empty.`);
    }
    const rows = await copyRows(from, target, TABLES);
    if (isPostgresUrl(url)) await sql`analyze ${tables}`.execute(target);
    return rows;
  });
}

async function isEmpty(db: Db): Promise<boolean> {
  for (const table of TABLES) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

function copyRows(from: Db, target: Db, tables: string[]): Promise<number> {
  return snapshot(from, async (source) => {
    let count = 0;
    for (const table of tables) {
      for await (const rows of batchesOf(source, table)) {
        await target.insertInto(table as Table).values(rows).execute();
        count += rows.length;
      }
    }
    return count;
  });
}

/** A table's rows in key order. Each batch starts from the last key, so none costs more than the first. */
async function* batchesOf(db: Db, table: string): AsyncGenerator<Row[]> {
  const key = KEYS_OF_ANY_RELEASE[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  for (let rest = sql``;;) {
    const { rows } = await sql<Row>`select * from ${sql.table(table)} ${rest}
      order by ${columns} limit ${ROWS_PER_BATCH}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}
