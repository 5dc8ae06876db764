// How likely a move is to be the best, in hundredths of a logit.

import { otherRow, ownRow } from "./evaluation.ts";
import { grid, kinds, shapes, STEPS } from "./grid.ts";
import { KINDS, PROFILES } from "./profiles.ts";
import { FOUL, TWO } from "./shapes.ts";
import { sumTerms, TERMS } from "./terms.ts";
import { WEIGHTS } from "./weights.ts";

export const POLICY_SCALE = 100;

/** Only moves this close to the best one's weight are looked at any closer. */
export const SHORTLIST_GAP = 350;

const SHAPE_COUNT = FOUL + 1;
export const CROSSING_FEATURES = 2 * SHAPE_COUNT * 2 * SHAPE_COUNT;

/** By row: a weight for quiet positions, and one for those under a threat. */
const ROW_WEIGHTS = Int32Array.from(sumTerms(WEIGHTS.moves, 2, new Float64Array(TERMS.length * 2)));
const CROSSING_WEIGHTS = Int32Array.from(WEIGHTS.crossings);
/** By four shapes. */
const STRONGEST = Uint8Array.from(KINDS.subarray(0, 1 << 16), (kind) => PROFILES[kind >> 4][0]);

const features = new Int32Array(2 * 4 * 8);

/** By the shapes that the move makes and those that it prevents. `underThreat` is 0 or 1. */
export function moveWeight(cell: number, underThreat: number): number {
  const { side } = grid;
  return ROW_WEIGHTS[ownRow(kinds[cell], side) * 2 + underThreat] +
      ROW_WEIGHTS[otherRow(kinds[cell], side) * 2 + underThreat] | 0;
}

/** What a quiet move adds to that by where its lines lead. */
export function crossingWeight(cell: number): number {
  let weight = 0;
  for (let index = listCrossings(cell, features) - 1; index >= 0; index--) {
    weight = weight + CROSSING_WEIGHTS[features[index]] | 0;
  }
  return weight;
}

/**
 * A feature for each cell along each side's useful lines through `cell`: whose line it is, its shape,
 * whether the other cell shares it, and the strongest shape that crosses there. Returns how many.
 */
export function listCrossings(cell: number, list: Int32Array): number {
  let count = 0;
  for (let line = 0; line < 8; line++) {
    const shape = shapes[cell] >> line * 4 & 15;
    if (shape < TWO) continue;
    const side = line >> 2;
    const axisShift = (line & 3) * 4;
    const first = ((side ^ grid.side) * SHAPE_COUNT + shape) * 2;
    const step = STEPS[line & 3];
    for (let index = 0; index < 8; index++) {
      const along = shapes[cell + step * (index + (index >> 2) - 4) | 0] >> side * 16 & 0xffff;
      const shares = (along >> axisShift & 15) + 16 - shape >> 4;
      list[count++] = (first + shares) * SHAPE_COUNT + STRONGEST[along & ~(15 << axisShift)];
    }
  }
  return count;
}
