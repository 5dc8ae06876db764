import { destinations } from "./paths.ts";
import { span, terrainAt, type Tile, tilesOf } from "./terrain.ts";
import { BONUS_DAMAGE, type Field, ROLES, statsOf, type Unit } from "./units.ts";

/** All that comes of one unit acting on another. */
export type Forecast =
  | { kind: "mend"; amount: number }
  | {
    kind: "attack";
    damage: number;
    kills: boolean;
    /** Null if the target falls, or cannot reach back. */
    counter: number | null;
    dies: boolean;
  };

export function inRange(unit: Unit, from: Tile, target: Tile): boolean {
  const { range } = ROLES[unit.role];
  const tiles = span(from, target);
  return tiles >= range[0] && tiles <= range[1];
}

/** Whom `unit` could act on from `from`: any foe in range, and for a healer any hurt friend. */
export function targetsFrom(field: Field, unit: Unit, from: Tile): Unit[] {
  return field.units.filter((other) =>
    other.id !== unit.id && inRange(unit, from, other) &&
    (other.side !== unit.side || mending(unit, other) > 0)
  );
}

/** Nothing is random: the rules carry out exactly what this says. */
export function forecast(field: Field, unit: Unit, from: Tile, target: Unit): Forecast {
  if (target.side === unit.side) return { kind: "mend", amount: mending(unit, target) };
  const damage = blow(field, unit, target, target);
  const kills = damage >= target.health;
  const counter = !kills && inRange(target, target, from) ? blow(field, target, unit, from) : null;
  return { kind: "attack", damage, kills, counter, dies: (counter ?? 0) >= unit.health };
}

/** What `attacker` deals to `victim` standing on `tile`. */
export function blow({ ground }: Field, attacker: Unit, victim: Unit, tile: Tile): number {
  const { bonusAgainst, ignoresArmour } = ROLES[attacker.role];
  const attack = statsOf(attacker).attack + (bonusAgainst === victim.role ? BONUS_DAMAGE : 0);
  const armour = ignoresArmour ? 0 : statsOf(victim).armour;
  return Math.max(1, attack - armour - terrainAt(ground, tile).cover);
}

function mending(healer: Unit, patient: Unit): number {
  return Math.min(statsOf(healer).mends, statsOf(patient).health - patient.health);
}

/** Every tile that `unit` could strike in its next action. */
export function threatOf(field: Field, unit: Unit): Tile[] {
  const positions = destinations(field, unit);
  return tilesOf(field.ground).filter((tile) =>
    terrainAt(field.ground, tile).name !== "wall" &&
    positions.some((from) => inRange(unit, from, tile))
  );
}
