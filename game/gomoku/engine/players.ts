import { type Random, randomInt } from "@/core/random.ts";
import type { Position } from "../rules/board.ts";
import type { Level } from "../rules/levels.ts";
import { noviceMove } from "../rules/novice.ts";
import { type SearchOptions, type SearchResult, think } from "./think.ts";
import { TranspositionTable } from "./transposition_table.ts";

/** What the caller allows a search: its clock, and perhaps a depth. */
export type Limits = Pick<SearchOptions, "shouldStop" | "maxDepth">;

/** How the middle levels are weakened. `noise` is the most that chance adds to a move's score. */
const HANDICAPS = {
  casual: { maxDepth: 0, maxNodes: 0, noise: 400 },
  club: { maxDepth: 2, maxNodes: 2000, noise: 300 },
  expert: { maxDepth: 4, maxNodes: 4000, noise: 120 },
} as const;

/** Master lets chance choose only among the nearly equal moves of the opening. */
const MASTER_OPENING = { moves: 6, noise: 20 };

const TABLE_BITS = { limited: 14, full: 18 };

/** Kept between full-strength searches: a game's positions share much of their trees. */
const fullTable = new TranspositionTable(TABLE_BITS.full);

/** The point that `level` plays. The game must be open. */
export function chooseMove(
  position: Position,
  level: Level,
  random: Random,
  limits: Limits,
): number {
  if (level === "novice") return noviceMove(position, random);
  const masterNoise = position.moves.length < MASTER_OPENING.moves ? MASTER_OPENING.noise : 0;
  const noise = level === "master" ? masterNoise : HANDICAPS[level].noise;
  const drawBonus = noise > 0 ? (): number => randomInt(random, 0, noise) : undefined;
  return think(position, { ...searchAt(level, limits), drawBonus }).move;
}

/** The best move and the score for the side to move, as `level` sees them. The game must be open. */
export function analyse(
  position: Position,
  options: Limits & Pick<SearchOptions, "lines">,
  level: Level = "master",
): SearchResult {
  return think(position, { ...options, ...searchAt(level, options), needsScore: true });
}

/** Novice has no search, and judges a position as Casual does. */
function searchAt(level: Level, limits: Limits): SearchOptions {
  if (level === "master") return { ...limits, table: fullTable };
  const { maxDepth, maxNodes } = HANDICAPS[level === "novice" ? "casual" : level];
  return {
    table: new TranspositionTable(TABLE_BITS.limited),
    shouldStop: (nodes) => nodes >= maxNodes || limits.shouldStop(nodes),
    maxDepth: Math.min(maxDepth, limits.maxDepth ?? maxDepth),
  };
}
