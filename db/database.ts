import { existsSync } from "node:fs";
import { Kysely } from "kysely";
import { isUpToDate, migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";
import { reasonOf } from "./unavailable.ts";

/** Any other database URL is the path of a SQLite file. */
export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Whether opening `url` would make a new SQLite file. */
export function isMissingFile(url: string): boolean {
  return !url.includes("://") && !existsSync(url);
}

/**
 * Connects to `url` and brings its schema up to date, or throws one line that says why not.
 * With `patient`, for bulk work, queries have no time limit.
 */
export async function openDatabase(url: string, { patient = false } = {}): Promise<Db> {
  let db: Db | undefined;
  try {
    db = await connect(url, patient);
    if (await isUpToDate(db)) return db;
    await using unhurried = isPostgresUrl(url) ? await connect(url, true) : undefined;
    await migrate(unhurried ?? db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Error(`Cannot open ${describeDatabase(url)}: ${reasonOf(error)}.`);
  }
}

/** Loads only the driver in use: some hosts have no usable `node:sqlite`. */
async function connect(url: string, patient: boolean): Promise<Db> {
  if (url.includes("://") && !isPostgresUrl(url)) {
    throw new Error("it must be a postgres:// URL or the path of a SQLite file");
  }
  const dialect = isPostgresUrl(url)
    ? (await import("./postgres.ts")).postgresDialect(url, patient)
    : (await import("./sqlite.ts")).sqliteDialect(url);
  return new Kysely<Tables>({ dialect });
}

/** Names a database in a message, without its password. */
export function describeDatabase(url: string): string {
  if (!url.includes("://")) return `the database at ${url}`;
  const parts = URL.parse(url);
  // After an unescaped / ? or # in a password, its pieces pass for the host and the path.
  if (!parts || `${parts.pathname}${parts.search}${parts.hash}`.includes("@")) {
    return "the database";
  }
  return `the database at ${parts.protocol}//${parts.host}${parts.pathname}`;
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
