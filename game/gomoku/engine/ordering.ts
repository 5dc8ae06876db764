// Hands out each ply's moves, likeliest first: by the policy, and by what the search has seen so far.

import { CELLS, grid, inLine, LEVELS, NO_CELL, threatOn } from "./grid.ts";
import { listMoves } from "./moves.ts";
import { crossingWeight, moveWeight, SHORTLIST_GAP } from "./policy.ts";
import { MAKES_THREE } from "./profiles.ts";

/** Added to a move's weight. */
const BONUS = {
  /** A threat refutes more cheaply than a quiet move of the same worth. */
  threat: 25,
  /** In line with the side's previous stone, as the moves of an attack are. */
  followUp: 75,
  /** The last refutation at the same ply. */
  killer: 100,
  /** The last refutation of the same move. */
  counter: 135,
  /** The most, either way, for how the move has done elsewhere. */
  history: 210,
} as const;

/** An entry holds a move's priority above its cell, so that entries compare as numbers. */
const CELL_BITS = 11;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** The moves that led here, after two blanks that stand for those before the root. */
const line = new Int32Array(LEVELS + 2);
const killers = new Int32Array(LEVELS);
/** By the move to refute, and the side. */
const counters = new Int32Array(CELLS * 2);
/** By cell and side. */
const history = new Int32Array(CELLS * 2);

/** Each ply's moves start at `ply * CELLS`. Its shortlist comes last, and is taken from first. */
const entries = new Int32Array(LEVELS * CELLS);
const shortlistStarts = new Int32Array(LEVELS);
const ends = new Int32Array(LEVELS);

export function forgetSearch(): void {
  for (const array of [line, killers, counters, history]) array.fill(0);
}

export function notePlayed(cell: number, ply: number): void {
  line[ply + 2] = cell;
}

/** Moves the history towards the outcome, the further the deeper it was searched. */
export function noteTried(cell: number, depth: number, refuted: boolean): void {
  const slot = cell * 2 + grid.side;
  const target = refuted ? BONUS.history : -BONUS.history;
  history[slot] += (target - history[slot]) * Math.min(depth, 32) >> 7;
}

export function noteRefutation(cell: number, ply: number): void {
  killers[ply] = cell;
  counters[line[ply + 1] * 2 + grid.side] = cell;
}

/** Lists the moves for `takeMove`. See `listMoves` for `least`. Crossings are slower to weigh. */
export function prepareMoves(
  ply: number,
  least: number,
  isThreatened: boolean,
  weighsCrossings: boolean,
): void {
  const { side } = grid;
  const start = ply * CELLS;
  const end = ends[ply] = listMoves(least, entries, start);
  let best = -1 << 30;
  for (let index = start; index < end; index++) {
    const cell = entries[index];
    const entry = moveWeight(cell, +isThreatened) + history[cell * 2 + side] << CELL_BITS | cell;
    entries[index] = entry;
    best ^= (best ^ entry) & best - entry >> 31;
  }

  // A partition without a branch.
  const limit = best - (SHORTLIST_GAP << CELL_BITS);
  let split = start;
  for (let index = start; index < end; index++) {
    const entry = entries[index];
    entries[index] = entries[split];
    entries[split] = entry;
    split += entry - limit >>> 31;
  }
  shortlistStarts[ply] = split;

  const counter = counters[line[ply + 1] * 2 + side];
  for (let index = split; index < end; index++) {
    const cell = entries[index] & CELL_MASK;
    const bonus = +(threatOn(cell, side) >= MAKES_THREE) * BONUS.threat +
      +inLine(cell, line[ply]) * BONUS.followUp + +(cell === killers[ply]) * BONUS.killer +
      +(cell === counter) * BONUS.counter + (weighsCrossings ? crossingWeight(cell) : 0);
    entries[index] += bonus << CELL_BITS;
  }
}

/** Removes the likeliest move, and returns its entry. Most lists are dropped early, so none is sorted. */
export function takeMove(ply: number): number {
  const last = ends[ply] - 1;
  if (last < ply * CELLS) return NO_CELL;
  let best = entries[last];
  const first = shortlistStarts[ply] <= last ? shortlistStarts[ply] : ply * CELLS;
  for (let index = first; index < last; index++) {
    const entry = entries[index];
    const swap = (best ^ entry) & best - entry >> 31;
    best ^= swap;
    entries[index] = entry ^ swap;
  }
  ends[ply] = last;
  return best;
}

export function cellOfEntry(entry: number): number {
  return entry & CELL_MASK;
}

export function priorityOfEntry(entry: number): number {
  return entry >> CELL_BITS;
}
