import { openDatabase, ping } from "@/db/database.ts";
import { GroupCommit } from "@/db/group_commit.ts";
import type { Db } from "@/db/tables.ts";
import { Limits } from "./limits.ts";
import { RecentAnswers } from "./recent_answers.ts";
import type { Settings } from "./settings.ts";

/** What every use case works with. */
export interface Arcade {
  settings: Settings;
  db: Db;
  /** For the many small writes of autosaves. */
  appends: GroupCommit;
  /** Pages of the boards, ready to send. */
  boardAnswers: RecentAnswers;
  /** Null if rate limits are off. */
  limits: Limits | null;
  now(): number;
}

export async function openArcade(settings: Settings, now = Date.now): Promise<Arcade> {
  const db = await openDatabase(settings.databaseUrl);
  return {
    settings,
    db,
    appends: new GroupCommit(db),
    boardAnswers: new RecentAnswers(now),
    limits: settings.rateLimit ? new Limits() : null,
    now,
  };
}

export function checkHealth(arcade: Arcade): Promise<void> {
  return ping(arcade.db);
}
