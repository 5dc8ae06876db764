import { type Migration, Migrator } from "kysely/migration";
import * as initial from "./migrations/001_initial.ts";
import type { Db } from "./tables.ts";

/** Applied in name order. A released migration never changes. */
const MIGRATIONS: Record<string, Migration> = { "001_initial": initial };

export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
