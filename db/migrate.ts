import { sql } from "kysely";
import {
  DEFAULT_MIGRATION_LOCK_TABLE,
  DEFAULT_MIGRATION_TABLE,
  MIGRATION_LOCK_ID,
  Migrator,
} from "kysely/migration";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Db } from "./tables.ts";

export const LATEST_MIGRATION = Object.keys(MIGRATIONS).sort().at(-1) as string;

/**
 * The name of the newest migration applied, or "" if none is. Only reads, so that an ordinary start
 * takes no lock. Throws if the schema is ahead of ours.
 */
export async function lastMigration(db: Db): Promise<string> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return "";
  const applied = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const { rows } = await applied.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new Error(`it is from a newer release (${unknown.name}). Upgrade, or restore a backup`);
  }
  return rows.map(({ name }) => name).sort().at(-1) ?? "";
}

/** All or nothing, under a lock, so any number of instances may try at once. */
export function migrate(db: Db, upTo = LATEST_MIGRATION): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  return db.transaction().execute(async (trx) => {
    // The migrator takes this lock too, but only after it has created its own tables.
    await trx.getExecutor().adapter.acquireMigrationLock(trx, {
      lockTable: DEFAULT_MIGRATION_LOCK_TABLE,
      lockRowId: MIGRATION_LOCK_ID,
    });
    const { error } = await new Migrator({ db: trx, provider }).migrateTo(upTo);
    if (error) throw error;
  });
}
