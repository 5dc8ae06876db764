// Wins that need no full search. Scores are for the side to move, `ply` plies from the root.
import { CELLS, type Grid, inLine, NO_CELL } from "./grid.ts";
import {
  DOUBLE_FOUR,
  DOUBLE_THREE,
  FOUR_AND_MORE,
  FOUR_THREE,
  LONE_FOUR,
  MAKES_FIVE,
} from "./profiles.ts";
import { FIVE_SCORE } from "./scores.ts";

export const UNDECIDED = 0;

/** Keeps one leaf's work, and so the gap between two checks of the time, small. */
const MOST_FOURS_TRIED = 40;

const found = new Int32Array(CELLS);
const fours = new Int32Array(CELLS * (MOST_FOURS_TRIED + 1));
let triesLeft = 0;
let leastThreat = LONE_FOUR;

/** A cell where `side` would make five. There must be one. */
export function fiveCell(grid: Grid, side: number): number {
  grid.listFours(side, MAKES_FIVE, found, 0);
  return found[0];
}

/** The result that the counts of threats prove alone, or `UNDECIDED`. */
export function staticResult(grid: Grid, ply: number): number {
  const own = grid.side;
  const other = own ^ 1;
  if (grid.count(MAKES_FIVE, own) > 0) return FIVE_SCORE - ply - 1;
  const fives = grid.count(MAKES_FIVE, other);
  if (fives > 0) return fives > 1 ? ply + 2 - FIVE_SCORE : UNDECIDED;
  if (grid.count(DOUBLE_FOUR, own) > 0) return FIVE_SCORE - ply - 3;
  const hasFork = grid.count(FOUR_THREE, own) + grid.count(DOUBLE_THREE, own) > 0;
  return hasFork && !canMakeFour(grid, other) ? FIVE_SCORE - ply - 5 : UNDECIDED;
}

function canMakeFour(grid: Grid, side: number): boolean {
  return grid.count(LONE_FOUR, side) > 0 || hasUsefulFour(grid, side);
}

function hasUsefulFour(grid: Grid, side: number): boolean {
  return grid.count(FOUR_AND_MORE, side) + grid.count(FOUR_THREE, side) +
      grid.count(DOUBLE_FOUR, side) > 0;
}

/**
 * The score of a win by continuous fours, each a threat of `least` or more, or `UNDECIDED`. Neither
 * side has a four yet.
 */
export function winByFours(grid: Grid, ply: number, least: number): number {
  triesLeft = MOST_FOURS_TRIED;
  leastThreat = least;
  return tryFours(grid, ply, NO_CELL, 0);
}

/** Only fours in line with the `previous` one are tried: the others gained nothing by it. */
function tryFours(grid: Grid, ply: number, previous: number, start: number): number {
  // A closed three offers two lone fours, and it takes more than one three to win by them.
  const mayCombine = leastThreat === LONE_FOUR && grid.count(LONE_FOUR, grid.side) > 2;
  if (!mayCombine && !hasUsefulFour(grid, grid.side)) return UNDECIDED;
  const end = grid.listFours(grid.side, leastThreat, fours, start);
  for (let index = start; index < end && triesLeft > 0; index++) {
    const cell = fours[index];
    if (previous !== NO_CELL && !inLine(cell, previous)) continue;
    const score = playFour(grid, ply, cell, end);
    if (score > 0) return score;
  }
  return UNDECIDED;
}

function playFour(grid: Grid, ply: number, cell: number, start: number): number {
  const own = grid.side;
  triesLeft -= 1;
  grid.play(cell);
  grid.play(fiveCell(grid, own));
  let score = staticResult(grid, ply + 2);
  if (score === UNDECIDED) {
    if (grid.count(MAKES_FIVE, own ^ 1) === 0) score = tryFours(grid, ply + 2, cell, start);
    else {
      // The block made a four, so the attack goes on only if blocking that makes one too.
      const block = fiveCell(grid, own ^ 1);
      if (grid.threat(block, own) >= LONE_FOUR) score = playFour(grid, ply + 2, block, start);
    }
  }
  grid.undo();
  grid.undo();
  return score;
}
