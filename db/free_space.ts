import { sql } from "kysely";
import { transaction } from "./database.ts";
import { isSqlite } from "./dialect.ts";
import type { Db } from "./tables.ts";

const INCREMENTAL = 2;

const PAGES_PER_STEP = 128;

async function pragma(db: Db, name: "auto_vacuum" | "freelist_count"): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db);
  return rows[0][name];
}

/** Other databases reuse the space of deleted rows, but shrink only by `compact`. */
export async function shrinksInUse(db: Db): Promise<boolean> {
  return isSqlite(db) && await pragma(db, "auto_vacuum") === INCREMENTAL;
}

/** Gives a few unused pages back to the file system, and returns whether more are left. */
export async function shrinkStep(db: Db): Promise<boolean> {
  if (!await shrinksInUse(db)) return false;
  const unused = await pragma(db, "freelist_count");
  if (unused === 0) return false;
  await transaction(db, async (trx) => {
    // The driver steps a statement without columns only once, which frees one page.
    const freePage = sql`pragma incremental_vacuum(1)`.compile(trx);
    for (let left = Math.min(unused, PAGES_PER_STEP); left > 0; left--) {
      await trx.executeQuery(freePage);
    }
  });
  if (unused > PAGES_PER_STEP) return true;
  // The file itself is cut only when the log is folded into it.
  await sql`pragma wal_checkpoint(passive)`.execute(db);
  return false;
}

/** Rewrites the data without its gaps, keeping others out meanwhile. */
export async function compact(db: Db): Promise<void> {
  const statements = isSqlite(db)
    ? ["pragma auto_vacuum = incremental", "vacuum", "pragma wal_checkpoint(truncate)"]
    : ['vacuum (full, analyze) "runs", "logBlocks", "logPieces"'];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
