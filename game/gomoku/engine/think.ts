import type { Position } from "../rules/board.ts";
import { evaluate } from "./evaluation.ts";
import { cellOf, free, grid, NO_CELL, play, pointOf, setUp, undo } from "./grid.ts";
import { candidateMoves } from "./moves.ts";
import { moveWeight } from "./policy.ts";
import { DOUBLE_FOUR, MAKES_FIVE } from "./profiles.ts";
import { FIVE_SCORE, INFINITE, isProved, WIN_SCORE } from "./scores.ts";
import { Search } from "./search.ts";
import { PLY, reduction } from "./selectivity.ts";
import { fiveCell, isForbidden, threatens } from "./tactics.ts";
import { MISSING, type TranspositionTable } from "./transposition_table.ts";

const DEEPEST = 60;
/** Half the width of the first window around the last depth's score. */
const ASPIRATION = 48;
const LONGEST_LINE = 12;

export interface SearchOptions {
  table: TranspositionTable;
  shouldStop: (nodes: number) => boolean;
  /** In plies. At 0 the engine plays the move that looks best, without a search. */
  maxDepth?: number;
  /** Draws a bonus for one move, by which it may be chosen over a better one. */
  drawBonus?: () => number;
  /** Whether to search on when only one move is left to choose. */
  needsScore?: boolean;
  /** A move that is known to lose. It is chosen only if there is no other. */
  avoid?: number;
  /** After each depth, `report` gets this many of the best lines. */
  lines?: { count: number; report(analysis: Analysis): void };
}

export interface SearchResult {
  move: number;
  /** For the side to move. */
  score: number;
  /** The last depth searched to its end. */
  depth: number;
  nodes: number;
}

export interface Analysis {
  depth: number;
  /** Best first. Each is a move and the play that is expected to follow it. */
  lines: { moves: number[]; score: number }[];
}

interface Candidate {
  cell: number;
  bonus: number;
  /** From the last search of it; only an upper bound unless the move was then the best. */
  score: number;
}

/** Searches ever deeper until it is stopped or the result is proved. The game must be open. */
export function think(position: Position, options: SearchOptions): SearchResult {
  const { table, shouldStop, maxDepth = DEEPEST, needsScore = false, lines } = options;
  setUp(position);
  const search = new Search(table, shouldStop);
  const candidates = firstCandidates(options);
  const lineCount = Math.min(lines?.count ?? 1, candidates.length);
  const best = (): Candidate[] => candidates.slice(0, lineCount);

  let depth = 0;
  while (depth < Math.min(maxDepth, grid.freeCount)) {
    const open = candidates.filter(({ score }) => score > -WIN_SCORE);
    if (open.length === 1 && !needsScore) break;
    for (let line = 0; line < lineCount; line++) {
      if (!isProved(candidates[line].score)) searchWidening(search, candidates, line, depth * PLY);
    }
    if (search.stopped) break;
    depth += 1;
    candidates.splice(0, lineCount, ...best().sort((a, b) => b.score - a.score));
    lines?.report({
      depth,
      lines: best().map(({ cell, score }) => ({ moves: expectedLine(cell, table), score })),
    });
    if (best().every(({ score }) => isProved(score))) break;
  }
  // The search may have been stopped just after it refuted its best move.
  const { cell, score } = candidates.find(({ score }) => score > -WIN_SCORE) ?? candidates[0];
  return { move: pointOf(cell), score, depth, nodes: search.nodes };
}

function firstCandidates({ drawBonus = () => 0, avoid }: SearchOptions): Candidate[] {
  const score = threatens(grid.side, MAKES_FIVE) ? FIVE_SCORE - 1 : evaluate();
  const cells = firstCells();
  return cells.filter((cell) => cells.length === 1 || pointOf(cell) !== avoid)
    .map((cell) => ({ cell, bonus: drawBonus(), score }))
    .sort((a, b) => weightOf(b.cell) + b.bonus - weightOf(a.cell) - a.bonus);
}

function weightOf(cell: number): number {
  return moveWeight(cell, Number(threatens(grid.side ^ 1, DOUBLE_FOUR)));
}

/** Never empty, even when the board is, or when nothing can save the game. */
function firstCells(): number[] {
  const { size, freeCount } = grid;
  if (freeCount === size * size) return [cellOf((size >> 1) * (size + 1))];
  const moves = candidateMoves();
  if (moves.length > 0) return moves;
  const allowed = Array.from({ length: size * size }, (_, point) => cellOf(point))
    .filter((cell) => free[cell] && !isForbidden(cell));
  return [allowed.reduce((best, cell) => weightOf(cell) > weightOf(best) ? cell : best)];
}

/** Searches in a narrow window, which is quicker, and opens it if the score falls outside. */
function searchWidening(
  search: Search,
  candidates: Candidate[],
  first: number,
  depth: number,
): void {
  const expected = candidates[first].score + candidates[first].bonus;
  const width = depth < 3 * PLY ? 2 * INFINITE : ASPIRATION;
  let alpha = expected - width;
  let beta = expected + width;
  for (let growth = 4 * width; !search.stopped; growth *= 4) {
    const best = searchAll(search, candidates, first, depth, alpha, beta);
    if (best <= alpha) alpha = best - growth;
    else if (best >= beta) beta = best + growth;
    else return;
  }
}

/** Moves each new best candidate up to `first`, and returns the best score with its bonus. */
function searchAll(
  search: Search,
  candidates: Candidate[],
  first: number,
  depth: number,
  firstAlpha: number,
  beta: number,
): number {
  let best = -2 * INFINITE;
  for (let index = first; index < candidates.length && best < beta; index++) {
    const candidate = candidates[index];
    const { cell, bonus } = candidate;
    const alpha = Math.max(firstAlpha, best) - bonus;
    const reduced = reduction(depth, index - first);
    const score = candidate.score <= -WIN_SCORE
      ? candidate.score
      : search.scoreMove(cell, 0, depth, alpha, beta - bonus, index === first, reduced);
    if (search.stopped) break;
    candidate.score = score;
    best = Math.max(best, score + bonus);
    const leader = candidates[first].score;
    if (score > alpha || leader <= -WIN_SCORE && score > leader) {
      candidates.splice(first, 0, ...candidates.splice(index, 1));
    }
  }
  return best;
}

/** `cell`, and then the forced moves and the table's best ones. */
function expectedLine(cell: number, table: TranspositionTable): number[] {
  const line = [pointOf(cell)];
  if (threatens(grid.side, MAKES_FIVE) || grid.level >= LONGEST_LINE - 1) return line;
  play(cell);
  const entry = table.find();
  const hasFive = [grid.side, grid.side ^ 1].find((side) => threatens(side, MAKES_FIVE));
  const remembered = entry === MISSING ? NO_CELL : table.move(entry);
  const next = hasFive === undefined ? remembered : fiveCell(hasFive);
  if (free[next] && !isForbidden(next)) line.push(...expectedLine(next, table));
  undo();
  return line;
}
