import type { Seed } from "./random.ts";

/** What a player does in one tick or one turn. */
export type Move = readonly number[];

/** One entry of a run's log: a move, preceded in real-time modes by how many steps it is held. */
export type Input = readonly number[];

export type Options = Readonly<Record<string, string | number>>;

export type Outcome = "won" | "lost" | "drawn";

/**
 * A way to play a game: a deterministic reducer over plain JSON. The browser, the server, replays
 * and bots all run this same code, so it uses integers only and never reads a clock.
 */
export interface Mode<State = unknown, Event = unknown> {
  /**
   * Raise it when the state's shape changes: stored states are then rebuilt from their logs. The
   * default is 1. It is no licence to change results.
   */
  stateVersion?: number;
  start(seed: Seed, options: Options): State;
  /** Advances `state` in place. Throws `IllegalMove` before changing anything. */
  step(state: State, move: Move): Event[];
  /** How long the next step lasts. Only real-time modes have it. */
  stepMs?(state: State): number;
  /** Null while the run goes on. */
  outcome(state: State): Outcome | null;
  /** A whole number from 0 to `MAX_SCORE`, after every step. */
  score(state: State): number;
  /** Whether a run that ended in `state` belongs on the board. Only modes with a board have it. */
  ranked?(state: State): boolean;
  /** How far the run has come, as a line for save slots and end screens. */
  summary(state: State): string;
}

export function stateVersionOf(mode: Pick<Mode, "stateVersion">): number {
  return mode.stateVersion ?? 1;
}

/** The most that an integer column holds. */
export const MAX_SCORE = 2 ** 31 - 1;

/** The score of `state`. Throws if the rules give one that no board could hold. */
export function checkedScore<State>(mode: Mode<State>, state: State): number {
  const score = mode.score(state);
  if (Number.isInteger(score) && score >= 0 && score <= MAX_SCORE) return score;
  throw new RangeError(`A score must be a whole number from 0 to ${MAX_SCORE}, not ${score}.`);
}

export class IllegalMove extends Error {}

/** Refuses a move unless it has one number from 0 to its maximum for each of `fields`. */
export function expectMove(
  move: Move,
  fields: readonly (readonly [name: string, max: number])[],
): void {
  if (move.length !== fields.length) {
    throw new IllegalMove(`a move is [${fields.map(([name]) => name).join(", ")}]`);
  }
  for (let index = 0; index < fields.length; index++) {
    const max = fields[index][1];
    if (!(move[index] >= 0 && move[index] <= max)) {
      throw new IllegalMove(`${fields[index][0]} must be from 0 to ${max}, not ${move[index]}`);
    }
  }
}
