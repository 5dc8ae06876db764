import type { Forecast } from "../rules/combat.ts";
import { sameTile, terrainAt, type Tile } from "../rules/terrain.ts";
import { type Behaviour, statsOf, type Unit } from "../rules/units.ts";
import type { Battle, BattleEvent, Headings } from "./battle.ts";
import type { Choice } from "./choice.ts";
import type { TacticsController } from "./controller.ts";

export const BEHAVIOURS: Record<Behaviour, string> = {
  troop: "Chases the nearest.",
  guard: "Guard: holds until you come in reach.",
  veteran: "Veteran: picks kills and cover.",
};

const COLOURS = { player: "Blue", enemy: "Red" };
const GAITS = { foot: "on foot", heavy: "in armour", horse: "mounted" };

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function nameOf({ name, role }: Unit): string {
  return name ?? `Enemy ${role}`;
}

export function describeTerrain({ ground, flags }: Battle, tile: Tile): string {
  if (flags?.some((flag) => sameTile(flag, tile))) return "Flag: end a move here to take it.";
  const { name, cover, cost } = terrainAt(ground, tile);
  const costs = Object.entries(cost).map(([gait, points]) =>
    `${points} ${GAITS[gait as keyof typeof GAITS]}`
  );
  const effort = cost.horse === 1 ? "costs 1 move" : `costs ${costs.join(", ")}`;
  const passage = costs.length === 0
    ? "impassable"
    : costs.length === 1
    ? `${effort} only`
    : effort;
  return `${capitalised(name)}: ${cover ? `cover takes ${cover} off each blow; ` : ""}${passage}.`;
}

export function describeForecast(result: Forecast): string {
  if (result.kind === "mend") return `Heals ${result.amount}.`;
  const { damage, kills, counter, dies } = result;
  if (kills) return `Deals ${damage} and kills.`;
  if (counter === null) return `Deals ${damage}, with no counter.`;
  return `Deals ${damage}, takes ${counter}${dies ? " and falls" : ""}.`;
}

function placeOf({ x, y }: Tile): string {
  return `column ${x + 1}, row ${y + 1}`;
}

/** For a screen reader: all that is under the cursor. */
export function describeCursor(controller: TacticsController): string {
  const { cursor, plan, choice, state } = controller;
  const tile = cursor.value;
  if (!tile) return "";
  const unit = controller.occupant(tile);
  const flag = state.flags?.find((at) => sameTile(at, tile));
  const result = plan.value && choice.value?.forecastOf(plan.value);
  return [
    unit && `${nameOf(unit)}, ${unit.health} of ${statsOf(unit).health} health.`,
    unit && unit === choice.value?.unit && "Selected.",
    result ? describeForecast(result) : plan.value && "In reach.",
    flag && `${flag.side ? COLOURS[flag.side] : "Free"} flag.`,
    `${capitalised(placeOf(tile))}, ${terrainAt(state.ground, tile).name}.`,
  ].filter(Boolean).join(" ");
}

/** For a screen reader: what came of a step, from the state before it. */
export function describeEvents(
  { units }: Battle,
  events: BattleEvent[],
  headings: Headings,
): string {
  const names = new Map(units.map((unit) => [unit.id, nameOf(unit)]));
  return events.flatMap((event) => {
    if (event.type === "phase") return `${headings[event.side].text}.`;
    if (event.type === "captured") return `${COLOURS[event.side]} takes a flag.`;
    if (event.type === "returned") return `${nameOf(event.arrival)} returns.`;
    if (!("unit" in event)) return [];
    const name = names.get(event.unit);
    if (event.type === "walked") {
      return `${name} moves to ${placeOf(event.path[event.path.length - 1])}.`;
    }
    if (event.type === "struck") return `${names.get(event.by)} hits ${name} for ${event.damage}.`;
    if (event.type === "mended") return `${name} regains ${event.amount}.`;
    if (event.type === "learned") return event.levels ? `${name} gains a level.` : [];
    return event.type === "fell" ? `${name} falls.` : [];
  }).join(" ");
}

/** What to do next, in a few words, and then as the first battle explains it. */
export type Advice = [brief: string, lesson: string];

export function orderAdvice(chosen: Choice, cursor?: Tile): Advice {
  if (chosen.watchedEnemy(cursor)) {
    return ["This enemy can strike the marked tiles.", "Danger shows the reach of them all."];
  }
  if (!chosen.ready) return ["This unit has acted.", "The turn ends once all have."];
  if (chosen.aim === "move" || (!chosen.aim && !chosen.moved)) {
    return [
      "Choose a blue tile to move.",
      chosen.aim ? "You can take it back." : "Or choose an enemy in reach to attack.",
    ];
  }
  return chosen.targets().length > 0
    ? ["Choose a target, or Wait.", "Point or tap for a forecast; click or tap again to strike."]
    : ["No target in range.", "Wait here, or go Back (right-click, Esc)."];
}
