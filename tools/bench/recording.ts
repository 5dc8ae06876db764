import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { MAX_PLAY_MS } from "@/core/run.ts";
import { appendInputs } from "@/db/appends.ts";
import { transaction } from "@/db/database.ts";
import { insertPlayer } from "@/db/players.ts";
import { insertRun } from "@/db/runs.ts";
import type { Db } from "@/db/tables.ts";
import { updateToken } from "@/db/tokens.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import type { ClassicState } from "@/game/aircraft/rules/classic.ts";
import { issueToken } from "@/server/players/players.ts";
import { hashSecret, newId } from "@/server/secrets.ts";
import { type Autosave, AUTOSAVE_MS, blankRun, recordRun } from "./recorded_run.ts";

export const CLASSIC = "aircraft/classic";

export const SAVES_PER_MINUTE = 60_000 / AUTOSAVE_MS;

export interface Runner {
  token: string;
  run: string;
}

/** A minute of ordinary play. */
export function recordMinute(): Autosave[] {
  return record(hunter(true), 60_000);
}

/** The longest run there can be. */
export function recordLongestRun(): Autosave[] {
  return record(neverFiring(), MAX_PLAY_MS);
}

/** It never fires, so its last minute is as busy as its first. */
export function neverFiring(): Bot<ClassicState> {
  const chase = hunter();
  return (state) => [chase(state)[0], 0];
}

function record(bot: Bot<ClassicState>, lengthMs: number): Autosave[] {
  const { autosaves } = recordRun(CLASSIC, () => bot, lengthMs);
  assert.equal(autosaves.at(-1)?.after.playMs, lengthMs, "The bot did not survive.");
  return autosaves;
}

/** New players who have each made `autosaves` in a run of `mode`. */
export function seedRunners(
  db: Db,
  count: number,
  autosaves: Autosave[] = [],
  mode = CLASSIC,
): Promise<Runner[]> {
  return transaction(db, async (trx) => {
    const runners: Runner[] = [];
    while (runners.length < count) {
      const { id, token } = await addPlayer(trx);
      const run = blankRun(mode, id);
      await insertRun(trx, run);
      for (const { from, inputs, after } of autosaves) {
        await appendInputs(trx, run.id, from, inputs, after);
      }
      runners.push({ token, run: run.id });
    }
    return runners;
  });
}

export async function addPlayer(db: Db): Promise<{ id: string; token: string }> {
  const id = newId();
  await insertPlayer(db, { id, name: "Tireless Otter", createdAt: Date.now(), banned: 0 });
  const token = await issueToken(db, id);
  // As starting a run leaves it, so that the next request need not note the device.
  await updateToken(db, hashSecret(token), { device: null, seenAt: Date.now() });
  return { id, token };
}
