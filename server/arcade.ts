import { isPostgresUrl, openDatabase, transaction } from "@/db/database.ts";
import { GroupCommit, type Work } from "@/db/group_commit.ts";
import { deletePlayer, insertPlayer } from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import { drawSeed, type Seed } from "@/game/random.ts";
import { Limits } from "./limits.ts";
import { RecentAnswers } from "./recent_answers.ts";
import { newId } from "./secrets.ts";
import type { Settings } from "./settings.ts";

/** What every use case works with. */
export interface Arcade {
  settings: Settings;
  db: Db;
  /** Commits one of the many small writes, such as an autosave. It refuses by returning false. */
  smallWrite(work: Work): Promise<boolean>;
  /** Pages of the boards, ready to send. */
  boardAnswers: RecentAnswers;
  /** Null if rate limits are off. */
  limits: Limits | null;
  now(): number;
  newSeed(): Seed;
}

export async function openArcade(settings: Settings, now = Date.now): Promise<Arcade> {
  const db = await openDatabase(settings.databaseUrl);
  return {
    settings,
    db,
    smallWrite: smallWriter(db, settings.databaseUrl),
    boardAnswers: new RecentAnswers(now),
    limits: settings.rateLimit ? new Limits() : null,
    now,
    newSeed: () => drawSeed(crypto),
  };
}

/** PostgreSQL groups commits itself, and there a batch's row locks could deadlock with another's. */
function smallWriter(db: Db, url: string): Arcade["smallWrite"] {
  if (isPostgresUrl(url)) return (work) => transaction(db, work);
  const group = new GroupCommit(db);
  return (work) => group.run(work);
}

/** Commits a write that leaves nothing behind, since a full or locked database still reads. */
export async function checkHealth(arcade: Arcade): Promise<void> {
  const id = newId();
  await arcade.smallWrite(async (trx) => {
    await insertPlayer(trx, { id, name: "Health check", createdAt: arcade.now(), banned: 0 });
    await deletePlayer(trx, id);
    return true;
  });
}
