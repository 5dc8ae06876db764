// Fours and fives under freestyle rules, by counting the stones in every five points in a row.

import { AXES, BLACK, type Colour, DEFAULT_SIZE, stepFrom, WHITE } from "./board.ts";

const POINTS = Array.from({ length: DEFAULT_SIZE ** 2 }, (_, point) => point);

const ROWS_OF_FIVE = POINTS
  .flatMap((point) =>
    AXES.map(([dx, dy]) => [0, 1, 2, 3, 4].map((n) => stepFrom(point, dx, dy, n, DEFAULT_SIZE)))
  )
  .filter((row) => !row.includes(-1));

/** The free points where `colour` would have `count` stones in five points in a row, and no other. */
export function pointsMaking(count: 4 | 5, stones: Uint8Array, colour: Colour): number[] {
  const points = new Set<number>();
  const worth = colour === BLACK ? [0, 1, -5] : [0, -5, 1];
  for (const row of ROWS_OF_FIVE) {
    const sum = worth[stones[row[0]]] + worth[stones[row[1]]] + worth[stones[row[2]]] +
      worth[stones[row[3]]] + worth[stones[row[4]]];
    if (sum !== count - 1) continue;
    for (const point of row) if (stones[point] === 0) points.add(point);
  }
  return [...points];
}

/** Where White must answer Black on `point`. Null if that is no four, or White could win instead. */
export function forcedReply(stones: Uint8Array, point: number): number | null {
  stones[point] = BLACK;
  const [reply = null] = pointsMaking(5, stones, WHITE).length > 0
    ? []
    : pointsMaking(5, stones, BLACK);
  stones[point] = 0;
  return reply;
}
