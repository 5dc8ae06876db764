import { drawSeed, type Seed } from "@/core/random.ts";
import { isPostgresUrl, openDatabase, transaction } from "@/db/database.ts";
import { GroupCommit, type Work } from "@/db/group_commit.ts";
import type { Db } from "@/db/tables.ts";
import { deleteDuePlayers, DELETION_CHECK_MS } from "./admin/due_deletions.ts";
import { ContestFeed } from "./contests/feed.ts";
import { SharedReads } from "./contests/shared_reads.ts";
import type { ContestSnapshot } from "./contests/snapshot.ts";
import { EventHub } from "./events/hub.ts";
import { TokenWatch } from "./events/token_watch.ts";
import { FairShare } from "./limits/fair_share.ts";
import { Limits } from "./limits/limits.ts";
import { Attendance } from "./matches/attendance.ts";
import { MatchFeed } from "./matches/feed.ts";
import { Timekeeper } from "./matches/timekeeper.ts";
import { RecentAnswers } from "./recent_answers.ts";
import { RecordFeed } from "./records/feed.ts";
import { Repeater } from "./repeater.ts";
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
  /** Embedded boards, ready to send. This process clears them whenever it writes. */
  boardAnswers: RecentAnswers;
  healthChecks: RecentAnswers<boolean>;
  /** Plays appends. */
  processor: FairShare;
  /** Null if rate limits are off. */
  limits: Limits | null;
  events: EventHub;
  tokenWatch: TokenWatch;
  matchFeed: MatchFeed;
  contestFeed: ContestFeed;
  recordFeed: RecordFeed;
  contestReads: SharedReads<ContestSnapshot | null>;
  attendance: Attendance;
  timekeeper: Timekeeper;
  /** Carries out the host's deletions once they can no longer be undone. */
  deletions: Repeater;
  now(): number;
  newSeed(): Seed;
}

export async function openArcade(settings: Settings, now?: () => number): Promise<Arcade> {
  const db = await openDatabase(settings.databaseUrl, { poolSize: settings.poolSize });
  const arcade = arcadeOn(db, settings, now);
  arcade.timekeeper.start();
  arcade.deletions.wake();
  return arcade;
}

/** Ends the event streams and all work in the background. The database stays open. */
export async function stopLivePlay(arcade: Arcade): Promise<void> {
  await Promise.all([
    arcade.attendance.stop(),
    arcade.timekeeper.stop(),
    arcade.matchFeed.stop(),
    arcade.contestFeed.stop(),
    arcade.recordFeed.stop(),
    arcade.tokenWatch.stop(),
    arcade.events.close(),
    arcade.deletions.stop(),
  ]);
}

export function arcadeOn(db: Db, settings: Settings, now: () => number = Date.now): Arcade {
  const arcade: Arcade = {
    settings,
    db,
    batchedWrite: batchedWriter(db, settings.databaseUrl),
    boardAnswers: new RecentAnswers(BOARD_LIFE_MS, now),
    healthChecks: new RecentAnswers(HEALTH_LIFE_MS, now),
    processor: new FairShare(settings.rateLimit),
    limits: settings.rateLimit ? new Limits() : null,
    events: new EventHub(),
    tokenWatch: new TokenWatch(db),
    matchFeed: new MatchFeed(db, now),
    contestFeed: new ContestFeed(db, now),
    recordFeed: new RecordFeed(db, now),
    contestReads: new SharedReads(),
    attendance: new Attendance(() => arcade),
    timekeeper: new Timekeeper(() => arcade),
    deletions: new Repeater(DELETION_CHECK_MS, () => deleteDuePlayers(arcade)),
    now,
    newSeed: () => drawSeed(crypto),
  };
  return arcade;
}

/** PostgreSQL groups commits itself, and there a batch's row locks could deadlock with another's. */
function batchedWriter(db: Db, url: string): Arcade["batchedWrite"] {
  if (isPostgresUrl(url)) return (work) => transaction(db, work);
  const group = new GroupCommit(db);
  return (work) => group.run(work);
}
