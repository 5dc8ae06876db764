import type { RunRow } from "@/db/tables.ts";
import { IllegalMove, type Input, type Mode } from "@/game/mode.ts";
import { applyInputs, PlayBudgetExceeded, type Progress } from "@/game/run.ts";
import { Refusal } from "./refusal.ts";

const MAX_APPEND_MINUTES = 5;

/** How far play may run ahead of the server's clock: clocks drift, and instances disagree. */
const ALLOWANCE = { ms: 2000, factor: 1.02 };

/** Plays `inputs` on from the run's stored state, refusing any that a player could not have made. */
export function playOn(rules: Mode, run: RunRow, inputs: readonly Input[], now: number): Progress {
  const progress = { state: JSON.parse(run.state), steps: run.steps, playMs: run.playMs };
  try {
    applyInputs(rules, progress, inputs, MAX_APPEND_MINUTES * 60_000);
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
