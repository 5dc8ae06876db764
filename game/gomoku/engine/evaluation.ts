// A small network. Each of its units adds up a weight for every free cell's two profiles, so a move
// changes the sums only by the cells that it changed. The score weighs the units that are positive,
// and the first one whatever its sign.

import { cellOf, CHANGE, changeEnds, changes, checkHashes, grid, kinds, LEVELS } from "./grid.ts";
import { SCORE_PER_LOGIT } from "./scores.ts";
import { OTHER_SIDE, sumTerms, TERMS } from "./terms.ts";
import { WEIGHTS } from "./weights.ts";

/** A double holds three sums of 17 bits exactly, so one addition updates three units. */
const UNITS_PER_WORD = 3;
const UNIT_RANGE = 2 ** 17;
const WORDS = 4;
export const UNITS = WORDS * UNITS_PER_WORD;

/** What 1 is in a unit's sum, and in its weight. */
export const VALUE_SCALE = 1024;
const MOST_SCORE = 4000;

const OUTPUTS = Float64Array.from(
  WEIGHTS.outputs,
  (weight) => weight * SCORE_PER_LOGIT / VALUE_SCALE ** 2,
);
const BIASES = pack(WEIGHTS.biases);
const ROWS = pack(sumTerms(WEIGHTS.values, UNITS, new Float64Array(TERMS.length * UNITS)));

/** By frame, which is `level * 2 + side`: the units as that side sees them. */
const sums = new Float64Array(LEVELS * 2 * WORDS);
/** By frame: the position that those sums are of. */
const summedHashes = new Int32Array(LEVELS * 2);

function pack(units: ArrayLike<number>): Float64Array {
  return new Float64Array(units.length / UNITS_PER_WORD).map((_, word) => {
    const first = word * UNITS_PER_WORD;
    return (units[first] * UNIT_RANGE + units[first + 1]) * UNIT_RANGE + units[first + 2];
  });
}

/** The static score for the side to move. */
export function evaluate(): number {
  const { side, level } = grid;
  let known = level;
  while (known >= 0 && summedHashes[known * 2 + side] !== checkHashes[known]) known -= 1;
  if (known < 0) sumBoard(level * 2 + side);
  else while (known < level) sumChanges(++known, side);

  const frame = (level * 2 + side) * WORDS;
  let score = WEIGHTS.tempo;
  for (let word = 0; word < WORDS; word++) {
    const packed = sums[frame + word];
    const upperTwo = Math.floor(packed / UNIT_RANGE + 0.5);
    const first = Math.floor(upperTwo / UNIT_RANGE + 0.5);
    const unit = word * UNITS_PER_WORD;
    score += OUTPUTS[unit] * (word === 0 ? first : positive(first)) +
      OUTPUTS[unit + 1] * positive(upperTwo - first * UNIT_RANGE) +
      OUTPUTS[unit + 2] * positive(packed - upperTwo * UNIT_RANGE);
  }
  return Math.max(-MOST_SCORE, Math.min(MOST_SCORE, score | 0));
}

/** `Math.max` with 0, without its branch. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2;
}

export function ownRow(kinds: number, side: number): number {
  return kinds >> 4 + side * 16 & 0xfff;
}

export function otherRow(kinds: number, side: number): number {
  return OTHER_SIDE + (kinds >> 20 - side * 16 & 0xfff);
}

function sumBoard(frame: number): void {
  const side = frame & 1;
  sums.set(BIASES, frame * WORDS);
  for (let point = 0; point < grid.size ** 2; point++) {
    const both = kinds[cellOf(point)];
    for (let word = 0; word < WORDS; word++) {
      sums[frame * WORDS + word] += ROWS[ownRow(both, side) * WORDS + word] +
        ROWS[otherRow(both, side) * WORDS + word];
    }
  }
  summedHashes[frame] = checkHashes[frame >> 1];
}

/** The words are spelt out, so that they stay in registers. */
function sumChanges(level: number, side: number): void {
  const frame = (level * 2 + side) * WORDS;
  const parent = frame - 2 * WORDS;
  let a = sums[parent], b = sums[parent + 1], c = sums[parent + 2], d = sums[parent + 3];
  const end = changeEnds[level];
  for (let entry = changeEnds[level - 1]; entry < end; entry += CHANGE) {
    const oldOwn = ownRow(changes[entry + 2], side) * WORDS;
    const oldOther = otherRow(changes[entry + 2], side) * WORDS;
    const own = ownRow(changes[entry + 3], side) * WORDS;
    const other = otherRow(changes[entry + 3], side) * WORDS;
    a += ROWS[own] - ROWS[oldOwn] + (ROWS[other] - ROWS[oldOther]);
    b += ROWS[own + 1] - ROWS[oldOwn + 1] + (ROWS[other + 1] - ROWS[oldOther + 1]);
    c += ROWS[own + 2] - ROWS[oldOwn + 2] + (ROWS[other + 2] - ROWS[oldOther + 2]);
    d += ROWS[own + 3] - ROWS[oldOwn + 3] + (ROWS[other + 3] - ROWS[oldOther + 3]);
  }
  sums[frame] = a;
  sums[frame + 1] = b;
  sums[frame + 2] = c;
  sums[frame + 3] = d;
  summedHashes[level * 2 + side] = checkHashes[level];
}
