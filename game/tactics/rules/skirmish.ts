import { type Random, randomItem } from "@/core/random.ts";
import { COMPANY } from "./campaign.ts";
import type { Foe, Scenario } from "./scenario.ts";
import { opposite, symmetricGround } from "./symmetric_ground.ts";
import type { Tile } from "./terrain.ts";
import type { Member, Role } from "./units.ts";

const SIZE = { width: 14, height: 10 };
const LEVEL = 3;
const PATCHES = [["*", 4], ["*", 4], ["*", 3], ["^", 3], ["~", 5], ["#", 3], ["@", 1]] as const;
/** The party's places; the enemy's are opposite. */
const STARTS: Tile[] = [[1, 3], [1, 4], [0, 3], [0, 4], [1, 5], [0, 5], [1, 6]].map(([x, y]) => ({
  x,
  y,
}));
const FRONT_ROLES: Role[] = ["soldier", "knight", "rider"];
const BACK_ROLES: Role[] = ["archer", "mage"];

export const SKIRMISH_PARTY: Member[] = COMPANY.map((member) => ({ ...member, level: LEVEL }));

export function skirmish(random: Random): Scenario {
  const foes = Object.fromEntries(STARTS.map(({ x }, index) => [letter(index), foe(random, x)]));
  const cells = symmetricGround(random, { ...SIZE, patches: PATCHES, plains: STARTS })
    .map((row) => [...row]);
  STARTS.forEach((start, index) => {
    if (index < SKIRMISH_PARTY.length) cells[start.y][start.x] += index + 1;
    const { x, y } = opposite(SIZE, start);
    cells[y][x] += letter(index);
  });
  const map = cells.map((row) => row.join(" ")).join("\n");
  return { title: "Daily Skirmish", briefing: "Six against seven, on even ground.", map, foes };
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
