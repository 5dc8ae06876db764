import type { Mode, Move, Options } from "./mode.ts";
import type { Seed } from "./random.ts";

/** Seat 0 moves first. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];

/**
 * A way for two players to play a game: a deterministic reducer, like a `Mode`, over a log that
 * both append to. A turn is all the moves that one seat makes in a row. Clocks, offers and ratings
 * are no part of it.
 */
export interface Versus<State = unknown, Event = unknown> {
  /** As in `Mode`. */
  stateVersion?: number;
  start(seed: Seed, options: Options): State;
  /** Makes a move for the seat that is to move. Throws `IllegalMove` before changing anything. */
  step(state: State, move: Move): Event[];
  toMove(state: State): Seat;
  /** Null while the match goes on. A draw has no winner. */
  result(state: State): { winner: Seat | null } | null;
  /** How far the match has come, as a line for lists. */
  summary(state: State): string;
  /** What a seat plays as, such as "Black", or "" while that is not settled. */
  sideOf(state: State, seat: Seat): string;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A match as a run from seat 0's side, so that the run driver and the replay viewer can play it. */
export function asMode<State, Event>(rules: Versus<State, Event>): Mode<State, Event> {
  return {
    ...rules,
    outcome(state) {
      const result = rules.result(state);
      if (!result) return null;
      return result.winner === null ? "drawn" : result.winner === 0 ? "won" : "lost";
    },
    score: () => 0,
  };
}
