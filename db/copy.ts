import { randomUUID } from "node:crypto";
import { existsSync, renameSync, rmSync } from "node:fs";
import { sql } from "kysely";
import {
  describeDatabase,
  isMissingFile,
  isPostgresUrl,
  openDatabase,
  snapshot,
  transaction,
} from "./database.ts";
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
  inputs: ["runId", "position"],
  dailySeeds: ["game", "mode", "day"],
  entries: ["board", "sortKey"],
  scoreCounts: ["board", "node"],
};

export const TABLES = Object.keys(KEYS) as Table[];

const ROWS_PER_BATCH = 500;

/** Copies one moment of a database into an empty one, all or nothing. Returns how many rows. */
export async function copyDatabase(fromUrl: string, toUrl: string): Promise<number> {
  if (isMissingFile(fromUrl)) throw new Error(`There is no database at ${fromUrl}.`);
  await using from = await openDatabase(fromUrl, { patient: true });
  await using to = await openDatabase(toUrl, { patient: true });
  const tables = sql.join(TABLES.map((table) => sql.table(table)));

  return await transaction(to, async (target) => {
    // Keeps other writers out, as any transaction does on SQLite.
    if (isPostgresUrl(toUrl)) await sql`lock table ${tables} in exclusive mode`.execute(target);
    if (!await isEmpty(target)) {
      throw new Error(`Nothing was copied: ${describeDatabase(toUrl)} is not empty.`);
    }
    const rows = await snapshot(from, (source) => copyRows(source, target));
    if (isPostgresUrl(toUrl)) await sql`analyze ${tables}`.execute(target);
    return rows;
  });
}

/** Copies a database to a new SQLite file, which gets its name only once it is complete. */
export async function backUp(url: string, file: string): Promise<number> {
  if (file.includes("://")) throw new Error("A backup goes to a file. To fill a database, copy.");
  const refuseToOverwrite = (): void => {
    if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  };
  refuseToOverwrite();
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const rows = await copyDatabase(url, partial);
    await foldLogIntoFile(partial);
    refuseToOverwrite();
    renameSync(partial, file);
    return rows;
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(partial + suffix, { force: true });
  }
}

/** Closing does this too, but keeps quiet if the disk is too full for it. */
async function foldLogIntoFile(path: string): Promise<void> {
  await using db = await openDatabase(path);
  await sql`pragma journal_mode = delete`.execute(db);
}

async function isEmpty(db: Db): Promise<boolean> {
  for (const table of TABLES) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

async function copyRows(source: Db, target: Db): Promise<number> {
  let count = 0;
  for (const table of TABLES) {
    for await (const rows of batchesOf(source, table)) {
      await target.insertInto(table).values(rows).execute();
      count += rows.length;
    }
  }
  return count;
}

/** A table's rows in key order. Each batch starts from the last key, so none costs more than the first. */
async function* batchesOf(db: Db, table: Table): AsyncGenerator<Row[]> {
  const key: string[] = KEYS[table];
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
