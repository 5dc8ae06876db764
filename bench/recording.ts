import assert from "node:assert/strict";
import { hunter } from "@/bots/aircraft_classic.ts";
import { type Bot, numberedSeed, playOn } from "@/bots/play.ts";
import { transaction } from "@/db/database.ts";
import { insertPlayer } from "@/db/players.ts";
import { appendInputs, insertRun, type RunAdvance } from "@/db/runs.ts";
import type { Db } from "@/db/tables.ts";
import { classic, type ClassicState } from "@/game/aircraft/classic.ts";
import { MAX_PLAY_MS, startRun } from "@/game/run.ts";
import { issueToken } from "@/server/players.ts";
import { storedProgress } from "@/server/saves.ts";
import { newId } from "@/server/secrets.ts";

const SEED = numberedSeed(1);
const AUTOSAVE_MS = 3000;

export const SAVES_PER_MINUTE = 60_000 / AUTOSAVE_MS;

/** One autosave of a bot's run, and the run after it. */
export interface Autosave {
  from: number;
  inputs: number[][];
  after: RunAdvance;
}

export interface Runner {
  token: string;
  run: string;
}

/** A minute of ordinary play. */
export function recordMinute(): Autosave[] {
  return record(hunter(true), 60_000);
}

/** The longest run there can be. The bot never fires, so its last minute is as busy as its first. */
export function recordMarathon(): Autosave[] {
  const chase = hunter();
  return record((state) => [chase(state)[0], 0], MAX_PLAY_MS);
}

function record(bot: Bot<ClassicState>, lengthMs: number): Autosave[] {
  const progress = startRun(classic, SEED, {});
  const autosaves: Autosave[] = [];
  for (let from = 0; progress.playMs < lengthMs;) {
    const dueMs = progress.playMs + AUTOSAVE_MS;
    const { inputs } = playOn(classic, progress, bot, ({ playMs }) => playMs >= dueMs);
    assert.equal(progress.playMs, dueMs, "The bot did not survive.");
    const after = storedProgress(classic, progress, from + inputs.length, Date.now());
    autosaves.push({ from, inputs, after });
    from = after.inputCount;
  }
  return autosaves;
}

/** New players who have each made `autosaves`, in runs so old that no play comes too fast. */
export function seedRunners(db: Db, count: number, autosaves: Autosave[] = []): Promise<Runner[]> {
  return transaction(db, async (trx) => {
    const runners: Runner[] = [];
    while (runners.length < count) {
      const runner = await addRunner(trx);
      for (const { from, inputs, after } of autosaves) {
        await appendInputs(trx, runner.run, from, inputs, after);
      }
      runners.push(runner);
    }
    return runners;
  });
}

async function addRunner(trx: Db): Promise<Runner> {
  const [playerId, run, startedAt] = [newId(), newId(), Date.now() - MAX_PLAY_MS];
  await insertPlayer(trx, {
    id: playerId,
    name: "Tireless Otter",
    createdAt: startedAt,
    banned: 0,
  });
  await insertRun(trx, {
    ...storedProgress(classic, startRun(classic, SEED, {}), 0, startedAt),
    id: run,
    playerId,
    game: "aircraft",
    mode: "classic",
    options: "{}",
    seed: SEED,
    day: null,
    key: null,
    slot: 1,
    startedAt,
    outcome: null,
    rankedDay: null,
    hidden: 0,
  });
  return { run, token: await issueToken(trx, playerId) };
}
