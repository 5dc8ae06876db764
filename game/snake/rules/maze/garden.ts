import { HEADINGS } from "@/core/geometry.ts";
import { type Random, randomItem } from "@/core/random.ts";
import type { Food } from "../body.ts";
import { type Cell, DIRECTIONS, distance, neighbour, sameCell } from "../grid.ts";
import { type Motif, MOTIFS } from "./motifs.ts";
import { FOOD_GAP, GARDENS, MAZE_GRID, PORTALS, START_CELL } from "./tuning.ts";

export interface Garden {
  /** From 1. */
  number: number;
  name: string;
  /** A string for each row, with `#` for hedge and `.` for lawn. */
  rows: string[];
  /** A step into either cell of a pair ends on the other. */
  portals: [Cell, Cell][];
}

const { width, height } = MAZE_GRID;
const MIDDLE = { x: (width - 1) / 2, y: (height - 1) / 2 };

/** The letters of a motif that may be hedge. */
export const VARIANTS = ["#", "#a", "#b", "#ab"] as const;

export const MAZE_CELLS: readonly Cell[] = Array.from(
  { length: width * height },
  (_, index) => ({ x: index % width, y: Math.floor(index / width) }),
);

/** The garden after `previous`. Nothing that a player does changes it, or where its food is. */
export function layGarden(random: Random, previous?: Garden): { garden: Garden; food: Food[] } {
  const number = (previous?.number ?? 0) + 1;
  const { tier, oranges, portalPairs } = GARDENS[number - 1];
  const motif = randomItem(random, MOTIFS[tier].filter(({ name }) => name !== previous?.name));
  const rows = unfold(motif, randomItem(random, VARIANTS), randomItem(random, VARIANTS));
  const pair = randomItem(random, portalChoices(rows));
  const pairs: [Cell, Cell][] = [pair, [mirror(pair[0]), mirror(pair[1])]];
  const portals = portalPairs === 1 ? [randomItem(random, pairs)] : pairs;
  const garden = { number, name: motif.name, rows, portals };
  return { garden, food: scatterFood(random, garden, oranges) };
}

export function isLawn(rows: readonly string[], { x, y }: Cell): boolean {
  return rows[y]?.[x] === ".";
}

/** Where a step into `cell` ends. */
export function throughPortal({ portals }: Garden, cell: Cell): Cell {
  for (const [one, other] of portals) {
    if (sameCell(cell, one)) return { ...other };
    if (sameCell(cell, other)) return { ...one };
  }
  return cell;
}

/** `falling` is the variant of the top-left and bottom-right quarters, and `rising` of the others. */
export function unfold({ rows }: Motif, falling: string, rising: string): string[] {
  const markAt = (x: number, y: number): string => {
    const letter = rows[Math.min(y, height - 1 - y)][Math.min(x, width - 1 - x)];
    const variant = (x - MIDDLE.x) * (y - MIDDLE.y) >= 0 ? falling : rising;
    return variant.includes(letter) ? "#" : ".";
  };
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => markAt(x, y)).join(""),
  );
}

/** Pairs from the top-left quarter to the bottom-right, whose mirror images are as good. */
export function portalChoices(rows: readonly string[]): [Cell, Cell][] {
  const { clearance, apart } = PORTALS;
  const reaches = Array.from({ length: clearance + 1 }, (_, reach) => reach);
  const isClear = ({ x, y }: Cell): boolean =>
    HEADINGS.every((way) =>
      reaches.every((reach) => isLawn(rows, { x: x + way.x * reach, y: y + way.y * reach }))
    );
  const sites = MAZE_CELLS.filter((cell) =>
    cell.x <= MIDDLE.x - clearance && cell.y <= MIDDLE.y - clearance &&
    isClear(cell) && isClear(mirror(cell))
  );
  const twins = sites.map(({ x, y }) => ({ x: width - 1 - x, y: height - 1 - y }));
  return sites.flatMap((site) =>
    twins.filter((twin) => distance(site, twin) >= apart).map((twin): [Cell, Cell] => [site, twin])
  );
}

function mirror({ x, y }: Cell): Cell {
  return { x: width - 1 - x, y };
}

/** Grapes tempt from beside the long walls. Oranges keep off the walls, and nothing is cornered. */
function scatterFood(random: Random, { rows, portals }: Garden, oranges: number): Food[] {
  const ends = portals.flat();
  const spots = MAZE_CELLS.filter((cell) =>
    isLawn(rows, cell) && cell.x > 0 && cell.x < width - 1 &&
    DIRECTIONS.filter((way) => !isLawn(rows, neighbour(cell, way))).length <= 1 &&
    distance(cell, START_CELL) >= FOOD_GAP.start &&
    ends.every((end) => distance(cell, end) >= FOOD_GAP.portal)
  );
  const byWall = ({ y }: Cell): boolean => y === 0 || y === height - 1;
  const food: Food[] = [{ ...randomItem(random, spots.filter(byWall)), kind: "long" }];
  const inner = spots.filter((cell) => !byWall(cell));
  while (food.length <= oranges) {
    const gaps = inner.map((cell) => Math.min(...food.map((other) => distance(cell, other))));
    const enough = Math.min(FOOD_GAP.food, Math.max(...gaps));
    food.push({
      ...randomItem(random, inner.filter((_, at) => gaps[at] >= enough)),
      kind: "normal",
    });
  }
  return food;
}
