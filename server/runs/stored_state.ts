// The log is the truth, and the state that is stored with a run is a cache of it.

import { checkedScore, type Input, type Mode, stateVersionOf } from "@/core/mode.ts";
import { type Progress, startRun, stepThrough } from "@/core/run.ts";
import type { RunAdvance } from "@/db/appends.ts";
import { readInputs } from "@/db/logs.ts";
import { replaceState } from "@/db/runs.ts";
import type { RunRow } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { findMode } from "../games.ts";
import { MAX_APPEND_MS } from "./verify.ts";

/** Bounds the memory that rebuilding a long run takes. */
const INPUTS_PER_READ = 5000;

export function storedProgress(
  rules: Mode,
  { state, steps, playMs }: Progress,
  inputCount: number,
  savedAt: number,
): RunAdvance {
  const [score, summary] = [checkedScore(rules, state), rules.summary(state)];
  const stored = { state: JSON.stringify(state), stateVersion: stateVersionOf(rules) };
  return { savedAt, inputCount, steps, playMs, score, summary, ...stored };
}

/** A finished run's state is seldom asked for, and kept only if one append could not rebuild it. */
export function finishedProgress(after: RunAdvance): RunAdvance {
  return after.playMs > MAX_APPEND_MS ? after : { ...after, state: "", stateVersion: 0 };
}

/** `run` with a state of the shape that this release's rules take. */
export async function withCurrentState(arcade: Arcade, run: RunRow): Promise<RunRow> {
  const { rules } = findMode(run.game, run.mode);
  const stateVersion = stateVersionOf(rules);
  if (run.stateVersion === stateVersion) return run;

  const progress = startRun(rules, run.seed, JSON.parse(run.options));
  // As if from one address, so that all rebuilding together gets one share of the processor.
  const caller = { address: "rebuilding", playerId: run.playerId };
  for (let from = 0; from < run.inputCount; from += INPUTS_PER_READ) {
    const to = Math.min(from + INPUTS_PER_READ, run.inputCount);
    const inputs: Input[] = await readInputs(arcade.db, run.id, from, to);
    await arcade.processor.run(caller, stepThrough(rules, progress, inputs));
  }
  const rebuilt = { ...run, state: JSON.stringify(progress.state), stateVersion };
  await replaceState(arcade.db, rebuilt);
  return rebuilt;
}
