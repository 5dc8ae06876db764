import { Kysely } from "kysely";
import { migrate } from "./migrate.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

/** Any other database URL is the path of a SQLite file. */
export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Connects to `url` and brings its schema up to date. */
export async function openDatabase(url: string): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(url) });
  await migrate(db);
  return db;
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

/** Throws unless the database answers. */
export async function ping(db: Db): Promise<void> {
  await db.selectFrom("players").select("id").limit(1).execute();
}
