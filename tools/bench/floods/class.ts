import assert from "node:assert/strict";
import { once } from "node:events";
import type { Db } from "@/db/tables.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import { recordRun } from "../recorded_run.ts";
import { type Runner, SAVES_PER_MINUTE, seedRunners } from "../recording.ts";

export const ARCADE = "aircraft/arcade";

const PUPILS = 40;

export interface Lesson {
  origin: string;
  pupils: Runner[];
  autosaves: { from: number; inputs: number[][] }[];
}

export interface Report {
  timesMs: number[];
  refused: number;
}

export function seedClass(db: Db): Promise<Runner[]> {
  return seedRunners(db, PUPILS, [], ARCADE);
}

/**
 * Has each pupil send a minute of Arcade, played with a mouse that moves on every tick. They play
 * in a worker, so that sending a flood does not delay them. Resolves once they have begun.
 */
export async function playLesson(
  origin: string,
  pupils: Runner[],
): Promise<{ report: Promise<Report> }> {
  const steer = pilot(SKILLS.expert);
  let tick = 0;
  const restless = (state: ArcadeState): number[] => {
    const [y, ...rest] = steer(state);
    return [y ^ (tick++ & 1), ...rest];
  };
  const { autosaves } = recordRun(ARCADE, () => restless, 60_000);
  assert.equal(autosaves.length, SAVES_PER_MINUTE, "The bot did not survive.");

  const worker = new Worker(import.meta.resolve("./class_worker.ts"), { type: "module" });
  worker.postMessage({ origin, pupils, autosaves } satisfies Lesson);
  await once(worker, "message");
  const report = once(worker, "message").then(([{ data }]): Report => data);
  return { report: report.finally(() => worker.terminate()) };
}
