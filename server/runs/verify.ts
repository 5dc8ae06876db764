import { IllegalMove, type Input, type Mode } from "@/core/mode.ts";
import { MIN_STEP_MS, type Progress, stepThrough } from "@/core/run.ts";
import type { RunRow } from "@/db/tables.ts";
import { Refusal } from "../refusal.ts";

const MAX_APPEND_MINUTES = 5;
export const MAX_APPEND_MS = MAX_APPEND_MINUTES * 60_000;

/** How far play may run ahead of the server's clock: clocks drift, and instances disagree. */
const ALLOWANCE = { ms: 2000, factor: 1.02 };

/** Each yield costs a look at the clock, which takes a good part of what a tick does. */
const TICKS_PER_YIELD = 16;

/**
 * Plays `inputs` on from the run's stored state, yielding after each turn or few ticks. It refuses
 * any that a player could not have made, and plays no further than it takes to know.
 */
export function* verifyInputs(
  rules: Mode,
  run: RunRow,
  inputs: readonly Input[],
  now: number,
): Generator<void, Progress> {
  const progress = { state: JSON.parse(run.state), steps: run.steps, playMs: run.playMs };
  const elapsedMs = now - run.startedAt;
  const steps = rules.stepMs ? inputs.reduce((sum, [held = 0]) => sum + Math.max(0, held), 0) : 0;
  const checkPlay = (playMs: number): void => {
    if (playMs - run.playMs > MAX_APPEND_MS) throw tooLong();
    if (waitBefore(playMs, elapsedMs) <= 0) return;
    const restMs = (run.steps + steps - progress.steps) * (rules.stepMs?.(progress.state) ?? 0);
    const wholeMs = Math.min(progress.playMs + restMs, run.playMs + MAX_APPEND_MS);
    throw tooFast(Math.max(playMs, wholeMs), elapsedMs);
  };

  // The last input may outlast the run, so only the steps before it are certain.
  const certainSteps = Math.max(0, steps - Math.max(0, inputs.at(-1)?.[0] ?? 0));
  checkPlay(run.playMs + certainSteps * MIN_STEP_MS);
  try {
    for (const _ of stepThrough(rules, progress, inputs)) {
      checkPlay(progress.playMs);
      if (!rules.stepMs || progress.steps % TICKS_PER_YIELD === 0) yield;
    }
  } catch (error) {
    throw error instanceof IllegalMove ? new Refusal("illegal_input", error.message) : error;
  }
  return progress;
}

function waitBefore(playMs: number, elapsedMs: number): number {
  return (playMs - ALLOWANCE.ms) / ALLOWANCE.factor - elapsedMs;
}

function tooLong(): Refusal {
  return new Refusal(
    "too_large",
    `One request may hold at most ${MAX_APPEND_MINUTES} minutes of play. Send it in pieces.`,
  );
}

function tooFast(playMs: number, elapsedMs: number): Refusal {
  const [played, passed] = [playMs, elapsedMs].map((ms) => (ms / 1000).toFixed(1));
  return new Refusal(
    "too_fast",
    `That makes ${played} s of play, but the run began only ${passed} s ago.`,
    waitBefore(playMs, elapsedMs),
  );
}
