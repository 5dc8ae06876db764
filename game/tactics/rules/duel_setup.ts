import { type Random, randomInt, randomItem } from "@/core/random.ts";
import { destinations } from "./paths.ts";
import { createUnit } from "./scenario.ts";
import { opposite, symmetricGround } from "./symmetric_ground.ts";
import type { Tile } from "./terrain.ts";
import { type Field, type Role, type Unit, unitAt } from "./units.ts";

const SIZE = { width: 11, height: 9 };
const CENTRE = { x: 5, y: 4 };
const PATCHES = [["*", 3], ["*", 3], ["^", 2], ["~", 3], ["#", 2], ["@", 1]] as const;

/** Where each unit of the first army starts, and the roles that the seed picks it from. */
const STARTS: (Tile & { roles: Role[] })[] = [
  { x: 1, y: 4, roles: ["knight", "soldier"] },
  { x: 1, y: 3, roles: ["soldier"] },
  { x: 1, y: 5, roles: ["rider", "rider", "soldier"] },
  { x: 0, y: 3, roles: ["archer", "mage"] },
  { x: 0, y: 5, roles: ["archer", "mage", "healer"] },
];

/** Equal armies on a map that is the same from either side, with three flags between them. */
export function setUpDuel(random: Random): Field & { flags: Tile[] } {
  const flank = { x: CENTRE.x + randomInt(random, -1, 1), y: randomInt(random, 0, 1) };
  const plains = [...STARTS, CENTRE, flank];
  const roles = STARTS.map((start) => randomItem(random, start.roles));
  const field: Field = {
    ground: symmetricGround(random, { ...SIZE, patches: PATCHES, plains }),
    units: [],
  };
  [...roles, ...roles].forEach((role, id) => deploy(field, id, role));
  return { ...field, flags: [flank, CENTRE, opposite(SIZE, flank)] };
}

/** Adds a unit at full health on its starting tile, or else on the nearest free one. */
export function deploy(field: Field, id: number, role: Role): Unit {
  const first = id < STARTS.length;
  const { x, y } = STARTS[id % STARTS.length];
  const unit = createUnit({ role, level: 1, experience: null }, id, first ? "player" : "enemy", {
    x,
    y,
  });
  // Both armies search from the first one's side, so that ties fall the same way for each.
  const nearby = destinations({ ground: field.ground, units: [] }, unit, Infinity)
    .map((tile) => first ? tile : opposite(SIZE, tile));
  field.units.push(Object.assign(unit, nearby.find((tile) => !unitAt(field, tile))));
  return unit;
}
