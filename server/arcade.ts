import { drawSeed, type Seed } from "@/core/random.ts";
import { isPostgresUrl, openDatabase, transaction } from "@/db/database.ts";
import { GroupCommit, type Work } from "@/db/group_commit.ts";
import type { Db } from "@/db/tables.ts";
import { FairShare } from "./limits/fair_share.ts";
import { Limits } from "./limits/limits.ts";
import { RecentAnswers } from "./recent_answers.ts";
import type { Settings } from "./settings.ts";

/** Well inside the second in which another process's write has to show. */
const BOARD_LIFE_MS = 500;

const HEALTH_LIFE_MS = 2000;

/** What every use case works with. */
export interface Arcade {
  settings: Settings;
  db: Db;
  /** Commits one of the many small writes, such as an autosave. It refuses by returning false. */
  batchedWrite(work: Work): Promise<boolean>;
  /** Pages of the boards, ready to send. This process clears them whenever it writes. */
  boardAnswers: RecentAnswers;
  healthChecks: RecentAnswers<boolean>;
  /** Plays appends. */
  processor: FairShare;
  /** Null if rate limits are off. */
  limits: Limits | null;
  now(): number;
  newSeed(): Seed;
}

export async function openArcade(settings: Settings, now?: () => number): Promise<Arcade> {
  return arcadeOn(
    await openDatabase(settings.databaseUrl, { poolSize: settings.poolSize }),
    settings,
    now,
  );
}

export function arcadeOn(db: Db, settings: Settings, now?: () => number): Arcade {
  return {
    settings,
    db,
    batchedWrite: batchedWriter(db, settings.databaseUrl),
    boardAnswers: new RecentAnswers(BOARD_LIFE_MS, now),
    healthChecks: new RecentAnswers(HEALTH_LIFE_MS, now),
    processor: new FairShare(settings.rateLimit),
    limits: settings.rateLimit ? new Limits() : null,
    now: now ?? Date.now,
    newSeed: () => drawSeed(crypto),
  };
}

/** PostgreSQL groups commits itself, and there a batch's row locks could deadlock with another's. */
function batchedWriter(db: Db, url: string): Arcade["batchedWrite"] {
  if (isPostgresUrl(url)) return (work) => transaction(db, work);
  const group = new GroupCommit(db);
  return (work) => group.run(work);
}
