import { HEADINGS } from "@/core/geometry.ts";

export interface Cell {
  x: number;
  y: number;
}

export const GRID = { width: 32, height: 24 } as const;

export const CELL_COUNT = GRID.width * GRID.height;

export const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;

export function opposite(direction: number): number {
  return (direction + 2) % 4;
}

export function neighbour({ x, y }: Cell, direction: number): Cell {
  return { x: x + HEADINGS[direction].x, y: y + HEADINGS[direction].y };
}

export function inGrid({ x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < GRID.width && y < GRID.height;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** In steps, if nothing is in the way. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/**
 * The free cell that lies `share` (from 0 up to 1) of the way through all free cells, or null if
 * there is none. One pass over the grid, so the last is found as quickly as the first.
 */
export function freeCell(taken: readonly Cell[], share: number): Cell | null {
  const isTaken = new Uint8Array(CELL_COUNT);
  for (const { x, y } of taken) isTaken[y * GRID.width + x] = 1;
  let index = isTaken.indexOf(0);
  for (let toSkip = Math.floor(share * (CELL_COUNT - taken.length)); toSkip > 0; toSkip--) {
    index = isTaken.indexOf(0, index + 1);
  }
  return index === -1 ? null : { x: index % GRID.width, y: Math.floor(index / GRID.width) };
}
