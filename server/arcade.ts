import { openDatabase } from "@/db/database.ts";
import type { Db } from "@/db/tables.ts";
import type { Settings } from "./settings.ts";

/** What every use case works with. */
export interface Arcade {
  settings: Settings;
  db: Db;
  now(): number;
}

export async function openArcade(settings: Settings, now = Date.now): Promise<Arcade> {
  return { settings, db: await openDatabase(settings.databaseUrl), now };
}
