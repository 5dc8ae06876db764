import { sql } from "kysely";
import { DEFAULT_MIGRATION_TABLE, Migrator } from "kysely/migration";
import { MIGRATIONS } from "./migrations/index.ts";
import type { Db } from "./tables.ts";

/** Only reads, so that an ordinary start takes no lock. Throws if the schema is ahead of ours. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return false;
  const applied = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const { rows } = await applied.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new Error(`it is from a newer release (${unknown.name}). Upgrade, or restore a backup`);
  }
  return rows.length === Object.keys(MIGRATIONS).length;
}

/** All or nothing, under a lock, so any number of instances may try at once. */
export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
