// Wins that need no full search. Scores are for the side to move, `ply` plies from the root.
import { foulOn } from "../rules/renju.ts";
import {
  CELLS,
  grid,
  inLine,
  listThreats,
  NO_CELL,
  play,
  pointOf,
  repeatedThreatsOf,
  stones,
  threatOn,
  threatsOf,
  undo,
} from "./grid.ts";
import {
  DOUBLE_FOUR,
  DOUBLE_THREE,
  FORBIDDEN,
  FOUR_AND_MORE,
  FOUR_THREE,
  LONE_FOUR,
  MAKES_FIVE,
} from "./profiles.ts";
import { FIVE_SCORE } from "./scores.ts";

export const UNDECIDED = 0;

/** Keeps one leaf's work, and so the gap between two checks of the time, small. */
export const MOST_FOURS_TRIED = 40;

const FORKS = 1 << FOUR_THREE | 1 << DOUBLE_THREE;

const found = new Int32Array(CELLS);
const fours = new Int32Array(CELLS * (MOST_FOURS_TRIED + 1));
const attack = { triesLeft: 0, leastThreat: LONE_FOUR };

/** Whether `side` has `least` or a stronger threat on some cell. */
export function threatens(side: number, least: number): boolean {
  return threatsOf(side) >> least !== 0;
}

/** A cell where `side` would make five. There must be one. */
export function fiveCell(side: number): number {
  listThreats(side, MAKES_FIVE, found, 0);
  return found[0];
}

/** Whether Renju forbids `cell` to the side to move. */
export function isForbidden(cell: number): boolean {
  return threatOn(cell, grid.side) === FORBIDDEN && foulOn(stones(), pointOf(cell)) !== null;
}

/** The result that the threats on the board prove alone, or `UNDECIDED`. */
export function staticResult(ply: number): number {
  const own = grid.side;
  const other = own ^ 1;
  if (threatens(own, MAKES_FIVE)) return FIVE_SCORE - ply - 1;
  if (threatens(other, MAKES_FIVE)) {
    const isLost = repeatedThreatsOf(other) >> MAKES_FIVE !== 0 ||
      grid.blackFouls !== 0 && isForbidden(fiveCell(other));
    return isLost ? ply + 2 - FIVE_SCORE : UNDECIDED;
  }
  if (threatens(own, DOUBLE_FOUR)) return FIVE_SCORE - ply - 3;
  // In Renju the open four that a fork leads to may be forbidden.
  const hasFork = (threatsOf(own) & FORKS) !== 0 && (own === 1 || grid.blackFouls === 0);
  return hasFork && !threatens(other, LONE_FOUR) ? FIVE_SCORE - ply - 5 : UNDECIDED;
}

/**
 * The score of a win by continuous fours, each a threat of `least` or more, or `UNDECIDED`. Neither
 * side has a four yet.
 */
export function winByFours(ply: number, least: number): number {
  if (!threatens(grid.side, least)) return UNDECIDED;
  attack.triesLeft = MOST_FOURS_TRIED;
  attack.leastThreat = least;
  return tryFours(ply, NO_CELL, 0);
}

/** Only fours in line with the `previous` one are tried: the others gained nothing by it. */
function tryFours(ply: number, previous: number, start: number): number {
  const end = listThreats(grid.side, attack.leastThreat, fours, start);
  // A closed three offers two lone fours, and it takes more than one three to win by them.
  const mayWin = end - start > 2 || threatens(grid.side, FOUR_AND_MORE) || grid.blackFouls !== 0;
  for (let index = start; mayWin && index < end && attack.triesLeft > 0; index++) {
    const cell = fours[index];
    if (previous !== NO_CELL && !inLine(cell, previous)) continue;
    const score = playFour(ply, cell, end);
    if (score > 0) return score;
  }
  return UNDECIDED;
}

function playFour(ply: number, cell: number, start: number): number {
  attack.triesLeft -= 1;
  play(cell);
  const score = 0 - staticResult(ply + 1) || playBlock(ply + 1, cell, start);
  undo();
  return score;
}

/** The attacker's score after the reply that the four on `four` forces. */
function playBlock(ply: number, four: number, start: number): number {
  const attacker = grid.side ^ 1;
  play(fiveCell(attacker));
  let score = staticResult(ply + 1);
  if (score === UNDECIDED) {
    if (!threatens(attacker ^ 1, MAKES_FIVE)) score = tryFours(ply + 1, four, start);
    else {
      // The block made a four, so the attack goes on only if blocking that makes one too.
      const block = fiveCell(attacker ^ 1);
      const goesOn = attack.triesLeft > 0 && threatOn(block, attacker) >= LONE_FOUR;
      if (goesOn) score = playFour(ply + 1, block, start);
    }
  }
  undo();
  return score;
}
