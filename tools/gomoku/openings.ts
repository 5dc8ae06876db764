import { type Random, randomInt } from "@/core/random.ts";
import { think } from "@/game/gomoku/engine/think.ts";
import { TranspositionTable } from "@/game/gomoku/engine/transposition_table.ts";
import { DEFAULT_SIZE, isFree, type Position, type Rule } from "@/game/gomoku/rules/board.ts";
import { foulAt } from "@/game/gomoku/rules/renju.ts";

const table = new TranspositionTable(14);

/** A few stones that a search of `nodes` finds to favour neither side by more than `lead`. */
export function fairOpening(random: Random, rule: Rule, nodes: number, lead: number): Position {
  const options = { table, shouldStop: (searched: number) => searched >= nodes, needsScore: true };
  while (true) {
    const opening = randomOpening(random, rule);
    if (Math.abs(think(opening, options).score) <= lead) return opening;
  }
}

/** In a small square anywhere, so that the edges are met too. */
function randomOpening(random: Random, rule: Rule): Position {
  const opening: Position = { size: DEFAULT_SIZE, rule, moves: [] };
  const width = randomInt(random, 4, 8);
  const corner = [0, 1].map(() => randomInt(random, 0, DEFAULT_SIZE - width));
  for (let stones = randomInt(random, 2, 8); stones > 0; stones--) {
    const [x, y] = corner.map((at) => at + randomInt(random, 0, width - 1));
    const point = y * DEFAULT_SIZE + x;
    if (isFree(opening, point) && !foulAt(opening, point)) opening.moves.push(point);
  }
  return opening;
}
