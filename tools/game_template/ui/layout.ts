// Where things are, in field units. The canvas scales the field to fit any screen.

import { SIZE, type Tile } from "../rules/rules.ts";

interface Point {
  x: number;
  y: number;
}

export const TILE = 100;
export const MARGIN = 24;
export const HEADER = 90;
export const FIELD = { width: SIZE * TILE + 2 * MARGIN, height: HEADER + SIZE * TILE + MARGIN };

export function centreOf({ x, y }: Tile): [x: number, y: number] {
  return [MARGIN + (x + 0.5) * TILE, HEADER + (y + 0.5) * TILE];
}

export function isOnTile(point: Point, tile: Tile): boolean {
  const [x, y] = centreOf(tile);
  return Math.abs(point.x - x) < TILE / 2 && Math.abs(point.y - y) < TILE / 2;
}
