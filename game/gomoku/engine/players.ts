import { type Random, randomInt } from "@/core/random.ts";
import type { Position } from "../rules/board.ts";
import type { Level } from "../rules/levels.ts";
import { noviceMove } from "../rules/novice.ts";
import { think } from "./think.ts";
import { TranspositionTable } from "./transposition_table.ts";

export { WIN_SCORE, winChance } from "./scores.ts";

/** How the middle levels are weakened. `noise` is the most that chance adds to a move's score. */
const LIMITS = {
  casual: { maxDepth: 0, maxNodes: 0, noise: 400 },
  club: { maxDepth: 2, maxNodes: 2000, noise: 300 },
  expert: { maxDepth: 4, maxNodes: 4000, noise: 120 },
} as const;

/** Master lets chance choose only among the nearly equal moves of the opening. */
const MASTER_OPENING = { moves: 6, noise: 20 };

const TABLE_BITS = { limited: 14, full: 19 };

/** Kept between full-strength searches: a game's positions share much of their trees. */
const fullTable = new TranspositionTable(TABLE_BITS.full);

/** The point that `level` plays. The game must be open. */
export function chooseMove(
  position: Position,
  level: Level,
  random: Random,
  shouldStop: () => boolean,
): number {
  if (level === "novice") return noviceMove(position, random);
  if (level === "master") {
    const noise = position.moves.length < MASTER_OPENING.moves ? MASTER_OPENING.noise : 0;
    return think(position, { table: fullTable, shouldStop, drawBonus: randomBonus(random, noise) })
      .move;
  }
  const { maxDepth, maxNodes, noise } = LIMITS[level];
  return think(position, {
    table: new TranspositionTable(TABLE_BITS.limited),
    shouldStop: (nodes) => nodes >= maxNodes || shouldStop(),
    maxDepth,
    drawBonus: randomBonus(random, noise),
  }).move;
}

/** The best move at full strength, and the score for the side to move. The game must be open. */
export function analyse(
  position: Position,
  shouldStop: () => boolean,
): { move: number; score: number } {
  const { move, score } = think(position, { table: fullTable, shouldStop, needsScore: true });
  return { move, score };
}

function randomBonus(random: Random, noise: number): () => number {
  return () => randomInt(random, 0, noise);
}
