import { HEADINGS } from "@/core/geometry.ts";
import { type Random, randomInt, randomItem } from "@/core/random.ts";
import { COMPANY } from "./campaign.ts";
import { Routes } from "./paths.ts";
import { drawUp, type Foe, type Scenario } from "./scenario.ts";
import { terrainAt, type Tile, tilesOf } from "./terrain.ts";
import type { Member, Role } from "./units.ts";

const SIZE = { width: 14, height: 10 };
const LEVEL = 3;
/** A patch of terrain is a short random walk. */
const PATCHES = [["*", 4], ["*", 4], ["*", 3], ["^", 3], ["~", 5], ["#", 3], ["@", 1]] as const;
/** The party's places; the enemy's are opposite. */
const POSTS: Tile[] = [[1, 3], [1, 4], [0, 3], [0, 4], [1, 5], [0, 5], [1, 6]].map(([x, y]) => ({
  x,
  y,
}));
const FRONT_ROLES: Role[] = ["soldier", "knight", "rider"];
const BACK_ROLES: Role[] = ["archer", "mage"];

export const SKIRMISH_PARTY: Member[] = COMPANY.map((member) => ({ ...member, level: LEVEL }));

/** A map that looks the same from either side, and whose land every unit can reach. */
export function skirmish(random: Random): Scenario {
  const foes = Object.fromEntries(POSTS.map(({ x }, index) => [letter(index), foe(random, x)]));
  for (;;) {
    const cells = landscape(random);
    POSTS.forEach(({ x, y }, index) => {
      cells[y][x] = index < SKIRMISH_PARTY.length ? `.${index + 1}` : ".";
      cells[SIZE.height - 1 - y][SIZE.width - 1 - x] = `.${letter(index)}`;
    });
    const map = cells.map((row) => row.join(" ")).join("\n");
    if (!isConnected(map)) continue;
    return { title: "Daily Skirmish", briefing: "Six against seven, on even ground.", map, foes };
  }
}

function letter(index: number): string {
  return String.fromCharCode(97 + index);
}

function foe(random: Random, column: number): Foe {
  if (column === 0) return [randomItem(random, BACK_ROLES), LEVEL - 1, "veteran"];
  return [
    randomItem(random, FRONT_ROLES),
    LEVEL - 1,
    randomItem(random, ["troop", "veteran"] as const),
  ];
}

function landscape(random: Random): string[][] {
  const { width, height } = SIZE;
  const cells = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const [terrain, steps] of PATCHES) {
    let [x, y] = [randomInt(random, 2, width / 2 - 1), randomInt(random, 0, height - 1)];
    for (let step = 0; step < steps && cells[y]?.[x]; step++) {
      cells[y][x] = cells[height - 1 - y][width - 1 - x] = terrain;
      const heading = randomItem(random, HEADINGS);
      [x, y] = [x + heading.x, y + heading.y];
    }
  }
  return cells;
}

/** Where a horse can go, anyone can. */
function isConnected(map: string): boolean {
  const field = drawUp({ map, foes: {} }, [{ role: "rider", level: 1, experience: 0 }]);
  const routes = Routes.from(field, field.units[0], Infinity);
  return tilesOf(field.ground)
    .every((tile) => !terrainAt(field.ground, tile).cost.horse || routes.costOf(tile) < Infinity);
}
