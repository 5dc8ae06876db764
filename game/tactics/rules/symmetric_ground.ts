import { HEADINGS } from "@/core/geometry.ts";
import { type Random, randomInt, randomItem } from "@/core/random.ts";
import { Routes } from "./paths.ts";
import { createUnit } from "./scenario.ts";
import { type Ground, terrainAt, type Tile, tilesOf } from "./terrain.ts";

export interface Size {
  width: number;
  height: number;
}

export interface GroundPlan extends Size {
  /** Each patch of terrain is a random walk of so many steps. */
  patches: readonly (readonly [terrain: string, steps: number])[];
  /** These tiles, and those opposite, are always plain. There is at least one. */
  plains: Tile[];
}

/** The tile that `tile` becomes when the map is seen from the other side. */
export function opposite({ width, height }: Size, { x, y }: Tile): Tile {
  return { x: width - 1 - x, y: height - 1 - y };
}

/** A map that looks the same from either side, and whose land every unit can reach. */
export function symmetricGround(random: Random, plan: GroundPlan): Ground {
  for (;;) {
    const ground = drawGround(random, plan);
    if (isConnected(ground, plan.plains[0])) return ground;
  }
}

function drawGround(random: Random, plan: GroundPlan): Ground {
  const { width, height, patches, plains } = plan;
  const cells = Array.from({ length: height }, () => Array<string>(width).fill("."));
  const paint = (tile: Tile, terrain: string): void => {
    for (const { x, y } of [tile, opposite(plan, tile)]) cells[y][x] = terrain;
  };
  for (const [terrain, steps] of patches) {
    let x = randomInt(random, 2, Math.ceil(width / 2) - 1);
    let y = randomInt(random, 0, height - 1);
    for (let step = 0; step < steps && cells[y]?.[x]; step++) {
      paint({ x, y }, terrain);
      const heading = randomItem(random, HEADINGS);
      [x, y] = [x + heading.x, y + heading.y];
    }
  }
  for (const tile of plains) paint(tile, ".");
  return cells.map((row) => row.join(""));
}

/** Where a horse can go, anyone can. */
function isConnected(ground: Ground, from: Tile): boolean {
  const rider = createUnit({ role: "rider", level: 1, experience: 0 }, 0, "player", from);
  const routes = Routes.from({ ground, units: [] }, rider, Infinity);
  return tilesOf(ground)
    .every((tile) => !terrainAt(ground, tile).cost.horse || routes.costOf(tile) < Infinity);
}
