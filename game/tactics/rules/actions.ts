import { forecast } from "./combat.ts";
import { Routes } from "./paths.ts";
import type { Tile } from "./terrain.ts";
import { EXPERIENCE, type Field, statsOf, type Unit } from "./units.ts";

/** One unit's whole action: a move, maybe to where it stands, and then an attack, a heal or a wait. */
export interface Plan {
  to: Tile;
  target?: Unit;
}

/** Units are named by id. `health` is always the subject's, afterwards. */
export type ActionEvent =
  | { type: "walked"; unit: number; path: Tile[] }
  | { type: "struck"; unit: number; by: number; damage: number; health: number }
  | { type: "mended"; unit: number; by: number; amount: number; health: number }
  | { type: "fell"; unit: number }
  | { type: "learned"; unit: number; experience: number; levels: number; health: number };

/** Carries out a plan that is known to be legal. */
export function act(field: Field, unit: Unit, { to, target }: Plan): ActionEvent[] {
  const path = Routes.from(field, unit).pathTo(to);
  const events: ActionEvent[] = path.length > 0 ? [{ type: "walked", unit: unit.id, path }] : [];
  unit.x = to.x;
  unit.y = to.y;
  unit.acted = true;
  if (!target) return events;

  const result = forecast(field, unit, to, target);
  if (result.kind === "mend") return [...events, ...mend(unit, target, result.amount)];
  events.push(...strike(field, unit, target, result.damage));
  if (result.counter !== null) events.push(...strike(field, target, unit, result.counter));
  return events;
}

function mend(healer: Unit, patient: Unit, amount: number): ActionEvent[] {
  const health = patient.health += amount;
  return [
    { type: "mended", unit: patient.id, by: healer.id, amount, health },
    ...learn(healer, EXPERIENCE.forMending),
  ];
}

/** A unit is removed at 0 health, and its killer gets its experience. */
function strike(field: Field, attacker: Unit, victim: Unit, damage: number): ActionEvent[] {
  const health = victim.health = Math.max(0, victim.health - damage);
  const struck: ActionEvent = { type: "struck", unit: victim.id, by: attacker.id, damage, health };
  if (health > 0) return [struck];
  field.units = field.units.filter((unit) => unit !== victim);
  return [struck, { type: "fell", unit: victim.id }, ...learn(attacker, statsOf(victim).worth)];
}

/** Only the player's units gain levels, so the enemy's forecasts hold for its whole phase. */
function learn(unit: Unit, experience: number): ActionEvent[] {
  if (unit.side !== "player" || unit.experience === null) return [];
  if (unit.level === EXPERIENCE.topLevel) return [];
  const wounds = statsOf(unit).health - unit.health;
  const total = unit.experience + experience;
  const levels = Math.min(
    Math.floor(total / EXPERIENCE.perLevel),
    EXPERIENCE.topLevel - unit.level,
  );
  unit.level += levels;
  unit.experience = total % EXPERIENCE.perLevel;
  unit.health = statsOf(unit).health - wounds;
  return [{ type: "learned", unit: unit.id, experience, levels, health: unit.health }];
}
