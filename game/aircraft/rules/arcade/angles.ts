// Trigonometry in integers, since Math.sin differs between JavaScript engines.

import type { Point } from "../field.ts";

/** Angles are in 256ths of a turn: 0 is right, and 64 is down. */
export const FULL_TURN = 256;
export const LEFT = FULL_TURN / 2;
/** Sines run from −`UNIT` to `UNIT`, and speeds are in `UNIT`s of a pixel a tick. */
export const UNIT = 256;

/** Bhaskara's approximation, which is within 0.2%. */
const SINES = Array.from({ length: FULL_TURN }, (_, angle) => {
  const product = (angle % LEFT) * (LEFT - angle % LEFT);
  const size = Math.round(16 * UNIT * product / (5 * LEFT * LEFT - 4 * product));
  return angle < LEFT ? size : 0 - size;
});

export function sine(angle: number): number {
  return SINES[angle & (FULL_TURN - 1)];
}

export function cosine(angle: number): number {
  return sine(angle + FULL_TURN / 4);
}

export function angleTo(from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let [best, leastMiss] = [LEFT, Infinity];
  for (let angle = 0; angle < FULL_TURN; angle++) {
    const miss = Math.abs(dx * sine(angle) - dy * cosine(angle));
    if (miss < leastMiss && dx * cosine(angle) + dy * sine(angle) > 0) {
      [best, leastMiss] = [angle, miss];
    }
  }
  return best;
}
