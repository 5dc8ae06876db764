import { CELLS, type Grid } from "./grid.ts";
import type { Ordering } from "./ordering.ts";
import { DOUBLE_FOUR, LONE_FOUR, MAKES_FIVE, NO_THREAT } from "./profiles.ts";
import { fiveCell } from "./tactics.ts";

/** An entry holds a move's priority above its cell, so that entries compare as numbers. */
const CELL_BITS = 11;
const CELL_MASK = (1 << CELL_BITS) - 1;

const threats = new Int32Array(CELLS);

/** The moves worth trying in one position, handed out best first. */
export class MoveList {
  length = 0;
  private readonly entries: Int32Array;

  constructor(capacity: number) {
    this.entries = new Int32Array(capacity);
  }

  /** `except` is left out. */
  fill(grid: Grid, ordering: Ordering, ply: number, except: number): void {
    const { entries } = this;
    const count = listMoves(grid, entries);
    let length = 0;
    for (let index = 0; index < count; index++) {
      const cell = entries[index];
      if (cell !== except) entries[length++] = ordering.priority(cell, ply) << CELL_BITS | cell;
    }
    this.length = length;
  }

  /** Removes the most promising move. Most lists are dropped early, so sorting would be slower. */
  take(): number {
    const { entries } = this;
    const last = --this.length;
    let bestIndex = last;
    let best = entries[last];
    for (let index = 0; index < last; index++) {
      if (entries[index] > best) {
        best = entries[index];
        bestIndex = index;
      }
    }
    entries[bestIndex] = entries[last];
    return best & CELL_MASK;
  }
}

/** The cells that win, or else that answer a threat, or else that make or prevent a shape. */
export function movesOf(grid: Grid): number[] {
  const list = new Int32Array(grid.cells.length);
  return [...list.subarray(0, listMoves(grid, list))];
}

/** Writes the cells into `list` and returns how many there are. */
function listMoves(grid: Grid, list: Int32Array): number {
  const own = grid.side;
  const other = own ^ 1;
  if (grid.count(MAKES_FIVE, own) + grid.count(MAKES_FIVE, other) > 0) {
    list[0] = fiveCell(grid, grid.count(MAKES_FIVE, own) > 0 ? own : other);
    return 1;
  }
  if (grid.count(DOUBLE_FOUR, own) > 0) return grid.listFours(own, DOUBLE_FOUR, list, 0);
  if (grid.count(DOUBLE_FOUR, other) > 0) return listDefences(grid, list);
  const { cells } = grid;
  let count = 0;
  for (let point = 0; point < cells.length; point++) {
    const cell = cells[point];
    if (grid.threat(cell, own) !== NO_THREAT || grid.threat(cell, other) !== NO_THREAT) {
      list[count++] = cell;
    }
  }
  return count;
}

/** Against an open three or its like: the blocks that leave no double four, and one's own fours. */
function listDefences(grid: Grid, list: Int32Array): number {
  const own = grid.side;
  const threatCount = grid.listFours(own ^ 1, DOUBLE_FOUR, threats, 0);
  // A block must take a cell of one of the fours to come, where the attacker would make a four too.
  const blockCount = grid.listFours(own ^ 1, LONE_FOUR, list, 0);
  let count = 0;
  for (let index = 0; index < blockCount; index++) {
    const block = list[index];
    if (grid.threat(block, own) < LONE_FOUR && stopsAll(grid, block, threatCount)) {
      list[count++] = block;
    }
  }
  return grid.listFours(own, LONE_FOUR, list, count);
}

function stopsAll(grid: Grid, block: number, threatCount: number): boolean {
  for (let index = 0; index < threatCount; index++) {
    const cell = threats[index];
    if (cell !== block && grid.threatDespite(block, cell, grid.side ^ 1) >= DOUBLE_FOUR) {
      return false;
    }
  }
  return true;
}
