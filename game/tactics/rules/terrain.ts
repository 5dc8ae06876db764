export interface Tile {
  x: number;
  y: number;
}

export type Gait = "foot" | "heavy" | "horse";

export interface Terrain {
  name: "plain" | "forest" | "hill" | "water" | "wall" | "fort";
  /** Taken off each blow to whoever stands here. */
  cover: number;
  /** Movement spent to enter. Left out for those who cannot. */
  cost: Partial<Record<Gait, number>>;
}

/** By the character that stands for it in a map. */
export const TERRAIN: Record<string, Terrain> = {
  ".": { name: "plain", cover: 0, cost: { foot: 1, heavy: 1, horse: 1 } },
  "*": { name: "forest", cover: 1, cost: { foot: 2, heavy: 2, horse: 3 } },
  "^": { name: "hill", cover: 2, cost: { foot: 3, heavy: 3, horse: 4 } },
  "~": { name: "water", cover: 0, cost: { foot: 4 } },
  "#": { name: "wall", cover: 0, cost: {} },
  "@": { name: "fort", cover: 3, cost: { foot: 1, heavy: 1, horse: 1 } },
};

/** Rows of `TERRAIN` characters. */
export type Ground = readonly string[];

export function terrainAt(ground: Ground, { x, y }: Tile): Terrain {
  return TERRAIN[ground[y]?.[x] ?? "#"];
}

export function tilesOf(ground: Ground): Tile[] {
  return ground.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.x === b.x && a.y === b.y;
}

/** In tiles, as weapons measure it: over anything in between. */
export function span(a: Tile, b: Tile): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
