import {
  type Colour,
  COLOUR_NAMES,
  colourOfMove,
  fiveThrough,
  freePoints,
  opponent,
  type Position,
  stonesOf,
} from "./board.ts";
import { foulAt, hasAllowedPoint } from "./renju.ts";

/** How a game ended: `winner` is null for a draw, and `line` is the winning row's two ends. */
export interface Result {
  winner: Colour | null;
  line: [from: number, to: number] | null;
}

/** Null while the game is open. Only the last move can have decided it. */
export function resultOf(position: Position): Result | null {
  const { size, moves, rule } = position;
  if (moves.length === 0) return null;
  const last = moves[moves.length - 1];
  const mover = colourOfMove(moves.length - 1);
  const stones = stonesOf(position);
  const line = fiveThrough(stones, size, last, mover, rule);
  if (line) return { winner: mover, line };
  // Play refuses a forbidden point, so only a record can end this way.
  if (foulAt({ ...position, moves: moves.slice(0, -1) }, last)) {
    return { winner: opponent(mover), line };
  }
  if (hasAllowedPoint(position)) return null;
  // The board is full, or Black has only forbidden points, and so cannot block a five on one.
  const wins = freePoints(stones).some((point) => fiveThrough(stones, size, point, mover, rule));
  return { winner: wins ? mover : null, line };
}

/** How many of the moves can be played before the game is over. */
export function lengthOfPlay(position: Position): number {
  const { moves } = position;
  const over = moves.findIndex((_, count) =>
    resultOf({ ...position, moves: moves.slice(0, count) })
  );
  return over < 0 ? moves.length : over;
}

export function describeResult({ winner }: Pick<Result, "winner">): string {
  return winner ? `${COLOUR_NAMES[winner]} wins` : "Draw";
}
