import {
  CELLS,
  FIRST_CELL,
  grid,
  kinds,
  listThreats,
  STRIDE,
  threatDespite,
  threatOn,
} from "./grid.ts";
import { DOUBLE_FOUR, FORBIDDEN, LONE_FOUR, MAKES_FIVE, QUIET } from "./profiles.ts";
import { fiveCell, isForbidden, threatens } from "./tactics.ts";

const threats = new Int32Array(CELLS);

/** The cells that win, or else that answer a threat, or else that make or prevent a shape. */
export function candidateMoves(): number[] {
  const list = new Int32Array(CELLS);
  return [...list.subarray(0, listMoves(QUIET, list, 0))];
}

/**
 * Writes the allowed cells among those into `list` from `start`, and returns where they end. Where
 * nothing is forced, a `least` above `QUIET` leaves only the cells that make such a threat.
 */
export function listMoves(least: number, list: Int32Array, start: number): number {
  const end = listCells(least, list, start);
  if (grid.blackFouls === 0) return end;
  let kept = start;
  for (let index = start; index < end; index++) {
    if (!isForbidden(list[index])) list[kept++] = list[index];
  }
  return kept;
}

function listCells(least: number, list: Int32Array, start: number): number {
  const own = grid.side;
  const other = own ^ 1;
  if (threatens(own, MAKES_FIVE) || threatens(other, MAKES_FIVE)) {
    list[start] = fiveCell(threatens(own, MAKES_FIVE) ? own : other);
    return start + 1;
  }
  if (threatens(own, DOUBLE_FOUR)) return listThreats(own, DOUBLE_FOUR, list, start);
  if (threatens(other, DOUBLE_FOUR)) return listDefences(list, start);
  const { size } = grid;
  const wanted = least === QUIET ? 0x000f000f : 0x000e << own * 16;
  let end = start;
  for (let row = 0, first = FIRST_CELL; row < size; row++, first += STRIDE) {
    for (let cell = first; cell < first + size; cell++) {
      list[end] = cell;
      end += 0 - (kinds[cell] & wanted) >>> 31;
    }
  }
  return end;
}

/** Against an open three or its like: the blocks that leave no double four, and one's own fours. */
function listDefences(list: Int32Array, start: number): number {
  const own = grid.side;
  const threatCount = listThreats(own ^ 1, DOUBLE_FOUR, threats, 0);
  // A block must take a cell of one of the fours to come, where the attacker would make a four too.
  const blocksEnd = listThreats(own ^ 1, FORBIDDEN, list, start);
  let end = start;
  for (let index = start; index < blocksEnd; index++) {
    const block = list[index];
    if (threatOn(block, own) < LONE_FOUR && stopsAll(block, threatCount)) list[end++] = block;
  }
  return listThreats(own, LONE_FOUR, list, end);
}

function stopsAll(block: number, threatCount: number): boolean {
  for (let index = 0; index < threatCount; index++) {
    const cell = threats[index];
    if (cell !== block && threatDespite(block, cell, grid.side ^ 1) >= DOUBLE_FOUR) return false;
  }
  return true;
}
