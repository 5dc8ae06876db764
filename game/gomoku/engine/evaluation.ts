import { cellOf, CHANGE, changeEnds, changes, grid, kinds, LEVELS } from "./grid.ts";
import { PROFILES } from "./profiles.ts";
import { FIVE, NO_ROOM, TWO } from "./shapes.ts";
import { WEIGHTS } from "./weights.ts";
function termsOf(shapes: readonly number[]): number[] {
  if (shapes[0] === FIVE) return [];
  const terms = shapes.filter((shape) => shape !== NO_ROOM);
  for (let weaker = 1; weaker < 4 && shapes[weaker] >= TWO; weaker++) {
    for (let stronger = 0; stronger < weaker; stronger++) {
      const row = shapes[stronger] - TWO;
      terms.push(FIVE + row * (row + 1) / 2 + shapes[weaker] - TWO);
    }
  }
  return terms;
}
const TERMS = PROFILES.map(termsOf);
function weigh(weights: readonly number[]): Int32Array {
  return Int32Array.from(TERMS, (terms) => terms.reduce((sum, term) => sum + weights[term], 0));
}
const MOVER = weigh(WEIGHTS.mover),
  WAITER = weigh(WEIGHTS.waiter),
  ATTACK = weigh(WEIGHTS.attack),
  DEFENCE = weigh(WEIGHTS.defence);
const sums = new Int32Array(LEVELS * 2);
export function evaluate(): number {
  if (grid.evaluatedLevels === 0) {
    sums[0] = sums[1] = 0;
    for (let p = 0; p < grid.size ** 2; p++) {
      const k = kinds[cellOf(p)], b = k >> 4 & 0xfff, w = k >> 20;
      sums[0] += MOVER[b] - WAITER[w];
      sums[1] += MOVER[w] - WAITER[b];
    }
    grid.evaluatedLevels = 1;
  }
  for (let level = grid.evaluatedLevels; level <= grid.level; level++) {
    let s0 = sums[level * 2 - 2], s1 = sums[level * 2 - 1];
    for (let e = changeEnds[level - 1], end = changeEnds[level]; e < end; e += CHANGE) {
      const o = changes[e + 2],
        n = changes[e + 3],
        ob = o >> 4 & 0xfff,
        ow = o >> 20,
        b = n >> 4 & 0xfff,
        w = n >> 20;
      s0 = s0 + MOVER[b] - WAITER[w] - MOVER[ob] + WAITER[ow] | 0;
      s1 = s1 + MOVER[w] - WAITER[b] - MOVER[ow] + WAITER[ob] | 0;
    }
    sums[level * 2] = s0;
    sums[level * 2 + 1] = s1;
  }
  grid.evaluatedLevels = grid.level + 1;
  return sums[grid.level * 2 + grid.side] + WEIGHTS.tempo >> 3;
}
export function moveWeight(cell: number): number {
  const k = kinds[cell], shift = grid.side * 16;
  return ATTACK[k >> shift + 4 & 0xfff] + DEFENCE[k >> 20 - shift & 0xfff] | 0;
}
