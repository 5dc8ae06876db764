import type { Gait, Ground, Tile } from "./terrain.ts";

export type Role = "soldier" | "knight" | "archer" | "rider" | "mage" | "healer" | "warlord";

export interface RoleInfo {
  description: string;
  health: number;
  attack: number;
  armour: number;
  move: number;
  gait: Gait;
  range: readonly [nearest: number, furthest: number];
  /** The experience that its killer gets, at level 1. */
  worth: number;
  /** Deals `BONUS_DAMAGE` more to this role. */
  bonusAgainst?: Role;
  ignoresArmour?: boolean;
  /** Health that it gives to a friend in range, at level 1. */
  mends?: number;
}

// deno-fmt-ignore
export const ROLES: Record<Role, RoleInfo> = {
  soldier: {
    description: "Steady. The spear hits riders hard.",
    health: 20, attack: 9, armour: 2, move: 4, gait: "foot", range: [1, 1], worth: 35,
    bonusAgainst: "rider",
  },
  knight: {
    description: "Slow, and hard to hurt except by magic.",
    health: 22, attack: 9, armour: 5, move: 3, gait: "heavy", range: [1, 1], worth: 50,
  },
  archer: {
    description: "Shoots 2 or 3 tiles, but not at a neighbour.",
    health: 15, attack: 8, armour: 1, move: 4, gait: "foot", range: [2, 3], worth: 35,
  },
  rider: {
    description: "Fast in the open, slow in the rough.",
    health: 19, attack: 10, armour: 2, move: 6, gait: "horse", range: [1, 1], worth: 45,
  },
  mage: {
    description: "Frail. Fire ignores armour.",
    health: 14, attack: 7, armour: 0, move: 4, gait: "foot", range: [1, 2], worth: 45,
    ignoresArmour: true,
  },
  healer: {
    description: "Mends a friend up to 2 tiles away.",
    health: 15, attack: 4, armour: 1, move: 4, gait: "foot", range: [1, 2], worth: 25,
    mends: 8,
  },
  warlord: {
    description: "Strikes near and far, and very hard.",
    health: 44, attack: 12, armour: 4, move: 3, gait: "heavy", range: [1, 2], worth: 150,
  },
};

export const BONUS_DAMAGE = 4;
export const EXPERIENCE = { perLevel: 100, forMending: 12, worthPerLevel: 8, topLevel: 9 } as const;

export type Side = "player" | "enemy";

/** Troops chase the nearest; guards wait until someone is in reach; veterans choose targets. */
export type Behaviour = "troop" | "guard" | "veteran";

/** What a unit takes from one battle to the next. */
export interface Member {
  role: Role;
  level: number;
  /** Toward the next level. Null for one that never gains a level. */
  experience: number | null;
  name?: string;
}

export interface Unit extends Member, Tile {
  id: number;
  side: Side;
  health: number;
  /** In this phase. */
  acted: boolean;
  /** How the rules play it. A unit that a person plays has none. */
  behaviour?: Behaviour;
}

/** Where a fight takes place, and who is still in it. Enemies act in their order here. */
export interface Field {
  ground: Ground;
  units: Unit[];
}

export type Stats = Pick<RoleInfo, "health" | "attack" | "armour" | "worth"> & { mends: number };

/** Each level adds 2 health and 1 attack, and every second one 1 armour. */
export function statsOf({ role, level }: Member): Stats {
  const { health, attack, armour, worth, mends } = ROLES[role];
  const gained = level - 1;
  return {
    health: health + 2 * gained,
    attack: attack + gained,
    armour: armour + Math.floor(gained / 2),
    worth: worth + EXPERIENCE.worthPerLevel * gained,
    mends: mends ? mends + gained : 0,
  };
}

export function unitsOf({ units }: Field, side: Side): Unit[] {
  return units.filter((unit) => unit.side === side);
}

export function foesOf({ units }: Field, { side }: Unit): Unit[] {
  return units.filter((unit) => unit.side !== side);
}

export function unitAt({ units }: Field, { x, y }: Tile): Unit | undefined {
  return units.find((unit) => unit.x === x && unit.y === y);
}
