import { type Random, randomItem } from "@/core/random.ts";
import {
  AXES,
  colourToMove,
  directionsOf,
  fiveThrough,
  freePoints,
  opponent,
  type Position,
  runLength,
  stepFrom,
  stonesOf,
} from "./board.ts";
import { forbiddenPoints } from "./renju.ts";

/** By the length of a run, and by what lies beyond it. */
const WEIGHTS = {
  open: [0, 20, 40, 200, 6000],
  closed: [0, 2, 20, 40, 4000, 8000, 9000],
} as const;

const DIRECTIONS = AXES.flatMap(directionsOf);

/** The weight player. The gauntlet's results depend on every choice it makes. */
export function noviceMove(position: Position, random: Random): number {
  const { size, rule } = position;
  const stones = stonesOf(position);
  const forbidden = forbiddenPoints(position);
  const free = freePoints(stones).filter((point) => !forbidden.includes(point));
  if (free.length === stones.length) return Math.floor(size / 2) * (size + 1);

  const own = colourToMove(position);
  const [wins, blocks] = [own, opponent(own)]
    .map((colour) => free.filter((point) => fiveThrough(stones, size, point, colour, rule)));
  const candidates = [wins, blocks].find((points) => points.length > 0) ?? free;
  const weights = candidates.map((point) => weightOf(stones, size, point));
  const highest = Math.max(...weights);
  return randomItem(random, candidates.filter((_, index) => weights[index] === highest));
}

/** Adds up the runs, of either colour, that start next to `point`. The edge closes a run. */
export function weightOf(stones: Uint8Array, size: number, point: number): number {
  let weight = 0;
  for (const direction of DIRECTIONS) {
    const colour = stones[stepFrom(point, ...direction, 1, size)];
    if (!colour) continue;
    const length = runLength(stones, size, point, direction, colour);
    const isOpen = stones[stepFrom(point, ...direction, length + 1, size)] === 0;
    weight += (isOpen ? WEIGHTS.open : WEIGHTS.closed)[length] ?? 0;
  }
  return weight;
}
