// The points that Renju forbids to Black.

import {
  AXES,
  type Axis,
  BLACK,
  colourToMove,
  directionsOf,
  fiveThrough,
  freePoints,
  type Position,
  runLength,
  stepFrom,
  stonesOf,
} from "./board.ts";

export const RENJU_SIZE = 15;

/** The shapes that Black may not make, as players say them. */
export const FOULS = {
  "overline": "six or more in a row",
  "double-four": "two fours at once",
  "double-three": "two open threes at once",
} as const;

export type Foul = keyof typeof FOULS;

/** Why the side to move may not play on `point`, which is free. Null if it may. */
export function foulAt(position: Position, point: number): Foul | null {
  return isRestricted(position) ? foulOn(stonesOf(position), point) : null;
}

/** The free points that the side to move may not play on. */
export function forbiddenPoints(position: Position): number[] {
  if (!isRestricted(position)) return [];
  const stones = stonesOf(position);
  return freePoints(stones).filter((point) => foulOn(stones, point));
}

/** Whether any free point is allowed to the side to move. */
export function hasAllowedPoint(position: Position): boolean {
  const stones = stonesOf(position);
  const restricted = isRestricted(position);
  return stones.some((stone, point) => stone === 0 && !(restricted && foulOn(stones, point)));
}

function isRestricted(position: Position): boolean {
  return position.rule === "renju" && colourToMove(position) === BLACK;
}

/** Why Black may not play on `point`, whoever is to move. */
export function foulOn(stones: Uint8Array, point: number): Foul | null {
  if (fiveThrough(stones, RENJU_SIZE, point, BLACK, "renju")) return null;
  if (AXES.some((axis) => rowLength(stones, point, axis) > 5)) return "overline";
  return withBlackOn(stones, point, () => {
    const threes = AXES.filter((axis) => isOpenThree(stones, point, axis));
    if (threes.length > 1) return "double-three";
    const fours = AXES.reduce((count, axis) => count + countFours(stones, point, axis), 0);
    return fours > 1 ? "double-four" : null;
  });
}

/** One line can hold two fours, as in X.XXX.X, but an open four's two ends complete the same one. */
function countFours(stones: Uint8Array, point: number, axis: Axis): number {
  return isOpenFour(stones, point, axis) ? 1 : fivePoints(stones, point, axis).length;
}

function isOpenFour(stones: Uint8Array, point: number, axis: Axis): boolean {
  return rowLength(stones, point, axis) === 4 && fivePoints(stones, point, axis).length === 2;
}

/** Some allowed stone must turn it into an open four. One that makes five ends the game instead. */
function isOpenThree(stones: Uint8Array, point: number, axis: Axis): boolean {
  return freeEnds(stones, point, axis).some((end) =>
    withBlackOn(stones, end, () => isOpenFour(stones, point, axis)) &&
    !fiveThrough(stones, RENJU_SIZE, end, BLACK, "renju") && !foulOn(stones, end)
  );
}

/** Where one more stone would make the row through `point` exactly five long. */
function fivePoints(stones: Uint8Array, point: number, axis: Axis): number[] {
  return freeEnds(stones, point, axis).filter((end) => rowLength(stones, end, axis) === 5);
}

/** The free points just past each end of Black's row through `point`. */
function freeEnds(stones: Uint8Array, point: number, axis: Axis): number[] {
  return directionsOf(axis).map((direction) => {
    const length = runLength(stones, RENJU_SIZE, point, direction, BLACK);
    return stepFrom(point, ...direction, length + 1, RENJU_SIZE);
  }).filter((end) => stones[end] === 0);
}

/** The length of Black's unbroken row through `point`, counting `point` as Black's. */
function rowLength(stones: Uint8Array, point: number, axis: Axis): number {
  return directionsOf(axis)
    .reduce((sum, direction) => sum + runLength(stones, RENJU_SIZE, point, direction, BLACK), 1);
}

function withBlackOn<Answer>(stones: Uint8Array, point: number, ask: () => Answer): Answer {
  stones[point] = BLACK;
  const answer = ask();
  stones[point] = 0;
  return answer;
}
