import { statSync } from "node:fs";
import { Kysely } from "kysely";
import { describeDatabase, isPostgresUrl, readAddress } from "./address.ts";
import { lastMigration, LATEST_MIGRATION, migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";
import { reasonOf } from "./unavailable.ts";

export { isPostgresUrl };

export interface OpenOptions {
  /** For bulk work: queries have no time limit. */
  patient?: boolean;
  /** The most connections to PostgreSQL. */
  poolSize?: number;
  /** Refuses to create a database, or the tables in an empty one. */
  existing?: boolean;
  /** The migration to stop at. */
  upTo?: string;
}

/** Whether opening `url` would make a new SQLite database. SQLite takes an empty file for none. */
export function isMissingFile(url: string): boolean {
  return !isPostgresUrl(url) && !statSync(url, { throwIfNoEntry: false })?.size;
}

/** Connects to `address` and brings its schema up to date, or throws one line that says why not. */
export function openDatabase(address: string, options: OpenOptions = {}): Promise<Db> {
  const { upTo = LATEST_MIGRATION } = options;
  return open(address, options, async (db, migration, url) => {
    if (migration === upTo) return db;
    await using unhurried = isPostgresUrl(url) ? await connect(url, { patient: true }) : undefined;
    await migrate(unhurried ?? db, upTo);
    return db;
  });
}

/** Opens an existing arcade's database as it is, only to read it. Creates and migrates nothing. */
export function openToRead(address: string): Promise<{ db: Db; migration: string }> {
  const options = { patient: true, existing: true, readOnly: true };
  return open(address, options, (db, migration) => ({ db, migration }));
}

type ConnectOptions = OpenOptions & { readOnly?: boolean };

async function open<Opened>(
  address: string,
  options: ConnectOptions,
  prepare: (db: Db, migration: string, url: string) => Opened | Promise<Opened>,
): Promise<Opened> {
  let name = "the database";
  let db: Db | undefined;
  try {
    const url = readAddress(address);
    name = describeDatabase(url);
    if (options.existing && isMissingFile(url)) throw new Error("the file is missing or empty");
    db = await connect(url, options);
    const migration = await lastMigration(db);
    if (options.existing && !migration) throw new Error("it holds no arcade");
    return await prepare(db, migration, url);
  } catch (error) {
    await db?.destroy();
    throw new Error(`Cannot open ${name}: ${reasonOf(error)}.`);
  }
}

/** Loads only the driver in use: some hosts have no usable `node:sqlite`. */
async function connect(url: string, options: ConnectOptions): Promise<Db> {
  const { patient = false, poolSize = 2, readOnly = false } = options;
  const dialect = isPostgresUrl(url)
    ? await (await import("./postgres.ts")).postgresDialect(url, patient, poolSize)
    : (await import("./sqlite.ts")).sqliteDialect(url, readOnly);
  return new Kysely<Tables>({ dialect });
}

/** Runs `work` all or nothing. It must use only the handle that it is given. */
export function transaction<Result>(db: Db, work: (trx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(work);
}

/** Runs several reads against one moment of the data. */
export function snapshot<Result>(db: Db, work: (trx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read")
    .execute(work);
}
