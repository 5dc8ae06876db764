import type { Bot } from "@/core/bot.ts";
import type { Plan } from "./rules/actions.ts";
import { blow, forecast, targetsFrom, threatOf } from "./rules/combat.ts";
import { best, planFor } from "./rules/enemy.ts";
import { order } from "./rules/orders.ts";
import { destinations, Routes } from "./rules/paths.ts";
import { MARCH_ON, STOP, type TacticsState } from "./rules/rules.ts";
import { sameTile, span, type Tile } from "./rules/terrain.ts";
import { type Unit, unitsOf } from "./rules/units.ts";

const WORTH = { kill: 14, death: 45, mending: 0.9, counter: 0.5, exposure: 0.35, step: 0.25 };

/** Sends each unit at the nearest enemy, as plain troops do. It never retries. */
export function charger(): Bot<TacticsState> {
  return betweenBattles(0, (state) => {
    const [unit] = unitsOf(state, "player").filter(({ acted }) => !acted);
    return order(unit, planFor(state, unit, "troop") ?? { to: unit });
  });
}

/** Takes the best trade on the field first, and keeps units from where they could be killed. */
export function tactician(retries = 0): Bot<TacticsState> {
  return betweenBattles(retries, (state) => {
    const enemies = unitsOf(state, "enemy");
    const threats = enemies.map((enemy) => ({ enemy, tiles: threatOf(state, enemy) }));
    const options = unitsOf(state, "player").filter(({ acted }) => !acted).flatMap((unit) => {
      const quarry = best(enemies, (enemy) => [-span(unit, enemy)]) ?? enemies[0];
      const way = Routes.toward({ ground: state.ground, units: [] }, unit, quarry);
      return destinations(state, unit).flatMap((to) => {
        const attackers = threats.filter(({ tiles }) => tiles.some((tile) => sameTile(tile, to)))
          .map(({ enemy }) => enemy);
        return [undefined, ...targetsFrom(state, unit, to)].map((target) => {
          const worth = worthOf(state, unit, { to, target }, attackers) -
            pressure(state) * way.costOf(to);
          return { unit, plan: { to, target }, worth };
        });
      });
    });
    const { unit, plan } =
      best(options, ({ plan, worth }) => [worth + (plan.target ? 100 : 0) * Number(worth > 0)]) ??
        options[0];
    return order(unit, plan);
  });
}

/** The longer a battle lasts, the more it is worth to close in. */
function pressure({ turn }: TacticsState): number {
  return WORTH.step * (1 + Math.max(0, turn - 3) / 2);
}

function worthOf(state: TacticsState, unit: Unit, { to, target }: Plan, attackers: Unit[]): number {
  const result = target && forecast(state, unit, to, target);
  const attack = result?.kind === "attack" ? result : undefined;
  const survivors = attackers.filter((enemy) => !attack?.kills || enemy !== target);
  const exposure = exposureAt(state, unit, to, survivors);
  const counter = attack?.counter ?? 0;
  return (result?.kind === "mend" ? WORTH.mending * result.amount : 0) +
    (attack && target ? attack.damage * (1 + attack.damage / target.health) : 0) +
    (attack?.kills ? WORTH.kill : 0) - WORTH.counter * counter - WORTH.exposure * exposure -
    (counter + exposure >= unit.health ? WORTH.death : 0);
}

function exposureAt(state: TacticsState, unit: Unit, tile: Tile, attackers: Unit[]): number {
  return attackers.reduce((sum, enemy) => sum + blow(state, enemy, unit, tile), 0);
}

function betweenBattles(retries: number, fight: Bot<TacticsState>): Bot<TacticsState> {
  return (state) => {
    if (state.phase === "player") return fight(state);
    return state.phase === "won" || state.retries < retries ? MARCH_ON : STOP;
  };
}
