// There are too many profiles to learn each one's worth alone. So a profile is the sum of its terms:
// each of its shapes, each pair of them, and its strongest three.
import { PROFILES, type Shapes } from "./profiles.ts";
import { FIVE, NO_ROOM, TWO } from "./shapes.ts";

/** A term's number, by its shapes. */
const numbers = new Map<number, number>();

function termOf(...shapes: number[]): number {
  const key = shapes.reduce((key, shape) => key << 4 | shape);
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

function termsOf([first, ...rest]: Shapes): number[] {
  // A five ends the game or forces the reply, so it is never weighed.
  if (first === FIVE) return [];
  const shapes = [first, ...rest].filter((shape) => shape !== NO_ROOM);
  return [
    ...shapes.map((shape) => termOf(shape)),
    ...shapes.flatMap((weaker, at) => shapes.slice(0, at).map((shape) => termOf(shape, weaker))),
    ...shapes[2] >= TWO ? [termOf(...shapes.slice(0, 3))] : [],
  ];
}

const OWN_TERMS = PROFILES.map(termsOf);

/** A row is a profile of the side to move, or this much more for one of the other side. */
export const OTHER_SIDE = PROFILES.length;

/** By row. */
export const TERMS = [
  ...OWN_TERMS,
  ...OWN_TERMS.map((terms) => terms.map((term) => term + numbers.size)),
];

export const TERM_COUNT = 2 * numbers.size;

/** Turns `width` weights for each term into as many for each row. */
export function sumTerms(
  weights: ArrayLike<number>,
  width: number,
  rows: Float64Array,
): Float64Array {
  rows.fill(0);
  TERMS.forEach((terms, row) => {
    for (const term of terms) {
      for (let at = 0; at < width; at++) rows[row * width + at] += weights[term * width + at];
    }
  });
  return rows;
}
