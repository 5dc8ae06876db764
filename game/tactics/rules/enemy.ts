import { HEADINGS } from "@/core/geometry.ts";
import { act, type ActionEvent, type Plan } from "./actions.ts";
import { forecast, inRange } from "./combat.ts";
import { destinations, Routes } from "./paths.ts";
import { terrainAt, type Tile } from "./terrain.ts";
import { type Behaviour, type Field, foesOf, type Unit, unitsOf } from "./units.ts";

type Tactic = (field: Field, unit: Unit) => Plan | undefined;

/** Each behaviour does the first thing on its list that it can, and otherwise waits. */
const PRIORITIES: Record<Behaviour, Tactic[]> = {
  troop: [attackInPlace, chaseNearest],
  guard: [bestAttack],
  veteran: [bestAttack, chaseNearest],
};

/** Enemies act one by one, in order. A guard that has fought does not go back to its post. */
export function enemyPhase(field: Field): ActionEvent[] {
  const events: ActionEvent[] = [];
  for (const unit of unitsOf(field, "enemy")) {
    const plan = planFor(field, unit, unit.behaviour ?? "troop");
    if (!plan) continue;
    if (unit.behaviour === "guard") unit.behaviour = "veteran";
    events.push(...act(field, unit, plan));
  }
  return events;
}

export function planFor(field: Field, unit: Unit, behaviour: Behaviour): Plan | undefined {
  for (const tactic of PRIORITIES[behaviour]) {
    const plan = tactic(field, unit);
    if (plan) return plan;
  }
  return undefined;
}

function attackInPlace(field: Field, unit: Unit): Plan | undefined {
  const target = foeInRange(field, unit, unit);
  return target && { to: unit, target };
}

/** Moves to the reachable tile closest to the nearest foe, both by path cost, and attacks if it can. */
function chaseNearest(field: Field, unit: Unit): Plan | undefined {
  const outward = Routes.from(field, unit, Infinity);
  const costToReach = ({ x, y }: Tile): number =>
    Math.min(
      ...HEADINGS.map((step) => outward.costOf({ x: x + step.x, y: y + step.y })),
    );
  const nearest = best(foesOf(field, unit), (foe) => [-costToReach(foe)]);
  if (!nearest || costToReach(nearest) === Infinity) return undefined;

  const inward = Routes.toward(field, unit, nearest);
  const to = best(destinations(field, unit), (tile) => [-inward.costOf(tile)]) ?? unit;
  return { to, target: inRange(unit, to, nearest) ? nearest : foeInRange(field, unit, to) };
}

/** A kill first; then to survive; then the target left weakest; then no counter; then cover. */
function bestAttack(field: Field, unit: Unit): Plan | undefined {
  const foes = foesOf(field, unit);
  const attacks = destinations(field, unit)
    .flatMap((to) =>
      foes.filter((foe) => inRange(unit, to, foe)).map((target) => ({ to, target }))
    );
  return best(attacks, ({ to, target }) => {
    const result = forecast(field, unit, to, target);
    if (result.kind !== "attack") return [];
    const { kills, dies, damage, counter } = result;
    const { cover } = terrainAt(field.ground, to);
    return [Number(kills), -Number(dies), damage - target.health, -(counter ?? 0), cover];
  });
}

function foeInRange(field: Field, unit: Unit, from: Tile): Unit | undefined {
  return foesOf(field, unit).find((foe) => inRange(unit, from, foe));
}

/** The item whose merits are highest, compared in order. The first wins a tie. */
export function best<Item>(items: Item[], meritsOf: (item: Item) => number[]): Item | undefined {
  let leader: { item: Item; merits: number[] } | undefined;
  for (const item of items) {
    const merits = meritsOf(item);
    const deciding = merits.findIndex((merit, index) => merit !== leader?.merits[index]);
    if (!leader || merits[deciding] > leader.merits[deciding]) leader = { item, merits };
  }
  return leader?.item;
}
