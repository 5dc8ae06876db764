import { type Random, randomInt, randomItem } from "@/core/random.ts";
import { enlist } from "./scenario.ts";
import { opposite, symmetricGround } from "./symmetric_ground.ts";
import type { Tile } from "./terrain.ts";
import type { Field, Role, Side, Unit } from "./units.ts";

const SIZE = { width: 11, height: 9 };
const CENTRE = { x: 5, y: 4 };
const PATCHES = [["*", 3], ["*", 3], ["^", 2], ["~", 3], ["#", 2], ["@", 1]] as const;

/** Where each unit of the first army starts, and the roles that the seed picks it from. */
const POSTS: (Tile & { roles: Role[] })[] = [
  { x: 1, y: 4, roles: ["knight", "soldier"] },
  { x: 1, y: 3, roles: ["soldier"] },
  { x: 1, y: 5, roles: ["rider", "rider", "soldier"] },
  { x: 0, y: 3, roles: ["archer", "mage"] },
  { x: 0, y: 5, roles: ["archer", "mage", "healer"] },
];

/** Equal armies on a map that is the same from either side, with three flags between them. */
export function setUpDuel(random: Random): Field & { flags: Tile[] } {
  const flank = { x: CENTRE.x + randomInt(random, -1, 1), y: randomInt(random, 0, 1) };
  const plains = [...POSTS, CENTRE, flank];
  const roles = POSTS.map((post) => randomItem(random, post.roles));
  const army = (side: Side, firstId: number): Unit[] =>
    roles.map((role, index) => {
      const id = firstId + index;
      return enlist({ role, level: 1, experience: null }, id, side, postOf(id));
    });
  return {
    ground: symmetricGround(random, { ...SIZE, patches: PATCHES, plains }),
    units: [...army("player", 0), ...army("enemy", POSTS.length)],
    flags: [flank, CENTRE, opposite(SIZE, flank)],
  };
}

/** Where the unit with this id starts. */
export function postOf(id: number): Tile {
  const { x, y } = POSTS[id % POSTS.length];
  return id < POSTS.length ? { x, y } : opposite(SIZE, { x, y });
}
