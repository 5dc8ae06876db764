import {
  IllegalMove,
  type Input,
  type Mode,
  type Move,
  type Options,
  type Outcome,
} from "./mode.ts";
import type { Seed } from "./random.ts";

/** A real-time run is lost after this much play. */
export const MAX_PLAY_MS = 2 * 60 * 60 * 1000;

/** No real-time step is shorter, so a number of steps gives a lower bound on play time. */
export const MIN_STEP_MS = 10;

/** A turn-based run is lost after this many inputs. */
export const MAX_TURNS = 10_000;

/** Where a seed and a log have led so far. */
export interface Progress<State = unknown> {
  state: State;
  steps: number;
  /** Stays 0 in turn-based modes. */
  playMs: number;
}

export function startRun<State>(mode: Mode<State>, seed: Seed, options: Options): Progress<State> {
  return { state: mode.start(seed, options), steps: 0, playMs: 0 };
}

export function outcomeOf<State>(mode: Mode<State>, progress: Progress<State>): Outcome | null {
  const exhausted = mode.stepMs ? progress.playMs >= MAX_PLAY_MS : progress.steps >= MAX_TURNS;
  return mode.outcome(progress.state) ?? (exhausted ? "lost" : null);
}

/** Takes one step of a run that has not ended. */
export function advance<State, Event>(
  mode: Mode<State, Event>,
  progress: Progress<State>,
  move: Move,
): Event[] {
  const duration = mode.stepMs?.(progress.state) ?? 0;
  const events = mode.step(progress.state, move);
  progress.steps += 1;
  progress.playMs += duration;
  return events;
}

/** Adds one step's move to `log`. A held move lengthens the last input. */
export function logMove(mode: Mode, log: number[][], move: Move): void {
  const last = log.at(-1);
  if (!mode.stepMs) log.push([...move]);
  else if (last && sameNumbers(last.slice(1), move)) last[0] += 1;
  else log.push([1, ...move]);
}

/** Splits a log entry into its move and the number of steps that it is held for. */
export function unpack(mode: Mode, input: Input): { move: Move; steps: number } {
  if (!mode.stepMs) return { move: input, steps: 1 };
  if (!(input[0] >= 1)) throw new IllegalMove("an input starts with a count of at least 1");
  return { move: input.slice(1), steps: input[0] };
}

/** Advances `progress` through `inputs`. After a throw it is partly advanced: discard it. */
export function applyInputs<State>(
  mode: Mode<State>,
  progress: Progress<State>,
  inputs: readonly Input[],
): void {
  for (const _ of stepThrough(mode, progress, inputs));
}

/** Like `applyInputs`, but yields after each step, so that the caller can pause or stop. */
export function* stepThrough<State>(
  mode: Mode<State>,
  progress: Progress<State>,
  inputs: readonly Input[],
): Generator<void> {
  let ended = outcomeOf(mode, progress) !== null;
  for (const input of inputs) {
    try {
      if (ended) throw new IllegalMove("the run has already ended");
      const { move, steps } = unpack(mode, input);
      for (let step = 0; step < steps && !ended; step++) {
        advance(mode, progress, move);
        yield;
        ended = outcomeOf(mode, progress) !== null;
      }
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      throw new IllegalMove(`Input [${input.join(", ")}] is refused: ${error.message}.`);
    }
  }
}

export function sameNumbers(left: readonly number[], right: readonly number[]): boolean {
  return left.length === right.length && left.every((value, index) => value === right[index]);
}
