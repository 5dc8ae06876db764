import type { Position } from "../rules/board.ts";
import { Grid } from "./grid.ts";
import { movesOf } from "./moves.ts";
import { MAKES_FIVE } from "./profiles.ts";
import { FIVE_SCORE, INFINITE, WIN_SCORE } from "./scores.ts";
import { PLY, reduction, Search } from "./search.ts";
import type { TranspositionTable } from "./transposition_table.ts";

const DEEPEST = 60;
/** Half the width of the first window around the last depth's score. */
const ASPIRATION = 40;

export interface SearchOptions {
  table: TranspositionTable;
  shouldStop: (nodes: number) => boolean;
  /** In plies. At 0 the engine plays the move that looks best, without a search. */
  maxDepth?: number;
  /** Draws a bonus for one move, by which it may be chosen over a better one. */
  drawBonus?: () => number;
  /** Whether to search on when only one move is left to choose. */
  needsScore?: boolean;
}

export interface SearchResult {
  move: number;
  /** For the side to move. */
  score: number;
  /** The last depth searched to its end. */
  depth: number;
  nodes: number;
}

interface Candidate {
  cell: number;
  bonus: number;
  /** From the last search of it; only an upper bound unless the move was then the best. */
  score: number;
}

/** Searches ever deeper until it is stopped or the result is proved. A point must be free. */
export function think(position: Position, thinking: SearchOptions): SearchResult {
  const { table, shouldStop, maxDepth = DEEPEST, drawBonus = () => 0, needsScore = false } =
    thinking;
  const grid = new Grid(position);
  const search = new Search(grid, table, shouldStop);
  const canMakeFive = grid.count(MAKES_FIVE, grid.side) > 0;
  const estimate = canMakeFive ? FIVE_SCORE - 1 : grid.evaluate();
  let candidates = firstMoves(grid)
    .map((cell) => ({ cell, bonus: drawBonus(), score: estimate }))
    .sort((a, b) => grid.moveWeight(b.cell) + b.bonus - grid.moveWeight(a.cell) - a.bonus);

  let depth = 0;
  while (depth < Math.min(maxDepth, grid.freeCount) && !canMakeFive) {
    if (candidates.length === 1 && !needsScore) break;
    searchWidening(search, candidates, depth * PLY);
    if (search.stopped) break;
    depth += 1;
    if (Math.abs(candidates[0].score) >= WIN_SCORE) break;
    candidates = candidates.filter(({ score }) => score > -WIN_SCORE);
  }
  // The search may have been stopped just after it refuted its best move.
  const { cell, score } = candidates.find(({ score }) => score > -WIN_SCORE) ?? candidates[0];
  return { move: grid.cells.indexOf(cell), score, depth, nodes: search.nodes };
}

/** Never empty, even when the board is, or when nothing can save the game. */
function firstMoves(grid: Grid): number[] {
  const { cells, size } = grid;
  const centre = cells[(size >> 1) * (size + 1)];
  if (grid.freeCount === cells.length) return [centre];
  const moves = movesOf(grid);
  if (moves.length > 0) return moves;
  const free = [...cells].filter((cell) => grid.free[cell]);
  return [free.reduce((best, cell) => grid.moveWeight(cell) > grid.moveWeight(best) ? cell : best)];
}

/** Searches in a narrow window, which is quicker, and opens it if the score falls outside. */
function searchWidening(search: Search, candidates: Candidate[], depth: number): void {
  const expected = candidates[0].score + candidates[0].bonus;
  const width = depth < 3 * PLY ? 2 * INFINITE : ASPIRATION;
  let alpha = expected - width;
  let beta = expected + width;
  for (let growth = 4 * width; !search.stopped; growth *= 4) {
    const best = searchAll(search, candidates, depth, alpha, beta);
    if (best <= alpha) alpha = best - growth;
    else if (best >= beta) beta = best + growth;
    else return;
  }
}

/** Moves each new best candidate to the front, and returns the best score with its bonus. */
function searchAll(
  search: Search,
  candidates: Candidate[],
  depth: number,
  firstAlpha: number,
  beta: number,
): number {
  let best = -2 * INFINITE;
  for (let index = 0; index < candidates.length && best < beta; index++) {
    const candidate = candidates[index];
    const { cell, bonus } = candidate;
    const alpha = Math.max(firstAlpha, best) - bonus;
    const reduced = reduction(depth, index) * 3 >> 2;
    const score = search.scoreMove(cell, 0, depth, alpha, beta - bonus, index === 0, reduced);
    if (search.stopped) break;
    candidate.score = score;
    best = Math.max(best, score + bonus);
    const replacesLoser = candidates[0].score <= -WIN_SCORE && score > candidates[0].score;
    if (score > alpha || replacesLoser) candidates.unshift(...candidates.splice(index, 1));
  }
  return best;
}
