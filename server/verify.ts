import { setTimeout } from "node:timers/promises";
import type { RunRow } from "@/db/tables.ts";
import { IllegalMove, type Input, type Mode } from "@/game/mode.ts";
import { applyInputs, PlayBudgetExceeded, type Progress } from "@/game/run.ts";
import { Refusal } from "./refusal.ts";

const MAX_APPEND_MINUTES = 5;

/** How long one request may play before the others get a turn. */
const SLICE_MS = 8;

/** How far play may run ahead of the server's clock: clocks drift, and instances disagree. */
const ALLOWANCE = { ms: 2000, factor: 1.02 };

/** Plays `inputs` on from the run's stored state, refusing any that a player could not have made. */
export async function playOn(
  rules: Mode,
  run: RunRow,
  inputs: readonly Input[],
  now: number,
): Promise<Progress> {
  const progress = { state: JSON.parse(run.state), steps: run.steps, playMs: run.playMs };
  try {
    await applyInSlices(rules, progress, inputs);
  } catch (error) {
    if (error instanceof IllegalMove) throw new Refusal("illegal_input", error.message);
    if (!(error instanceof PlayBudgetExceeded)) throw error;
    throw new Refusal(
      "too_large",
      `One request may hold at most ${MAX_APPEND_MINUTES} minutes of play. Send it in pieces.`,
    );
  }

  const elapsedMs = now - run.startedAt;
  const waitMs = (progress.playMs - ALLOWANCE.ms) / ALLOWANCE.factor - elapsedMs;
  if (waitMs <= 0) return progress;
  const [played, passed] = [progress.playMs, elapsedMs].map((ms) => (ms / 1000).toFixed(1));
  throw new Refusal(
    "too_fast",
    `That makes ${played} s of play, but the run began only ${passed} s ago.`,
    waitMs,
  );
}

async function applyInSlices(
  rules: Mode,
  progress: Progress,
  inputs: readonly Input[],
): Promise<void> {
  const maxPlayMs = progress.playMs + MAX_APPEND_MINUTES * 60_000;
  let sliceEnds = performance.now() + SLICE_MS;
  for (const input of inputs) {
    if (performance.now() > sliceEnds) {
      // In Deno, a chain of `setImmediate`s lets no other request in.
      await setTimeout();
      sliceEnds = performance.now() + SLICE_MS;
    }
    applyInputs(rules, progress, [input], maxPlayMs - progress.playMs);
  }
}
