import type { Bot } from "@/core/bot.ts";
import { otherSeat } from "@/core/versus.ts";
import type { Plan } from "./rules/actions.ts";
import { blow, forecast, targetsFrom, threatOf } from "./rules/combat.ts";
import { type DuelState, SIDES } from "./rules/duel.ts";
import { best } from "./rules/enemy.ts";
import { END_PHASE, order } from "./rules/orders.ts";
import { destinations, Routes } from "./rules/paths.ts";
import { sameTile, type Tile } from "./rules/terrain.ts";
import { type Unit, unitsOf } from "./rules/units.ts";

/** What each thing is worth to a bot, in points of damage dealt. */
export interface Style {
  kill: number;
  capture: number;
  /** Standing on a flag of its own that a foe could reach. */
  guard: number;
  /** For each movement point between a unit and the nearest flag that needs it. */
  distance: number;
  /** For each point of damage that it takes, or could take in the other's turn. */
  wound: number;
  death: number;
}

export const STYLES = {
  /** Weighs flags against wounds. */
  careful: { kill: 14, capture: 14, guard: 9, distance: 1.2, wound: 0.3, death: 8 },
  /** Takes every fight, and gives no thought to the reply. */
  fierce: { kill: 20, capture: 8, guard: 3, distance: 0.6, wound: 0, death: 0 },
  /** Runs for flags, and fights only from where that takes it. */
  hasty: { kill: 0, capture: 100, guard: 0, distance: 20, wound: 0, death: 0 },
} satisfies Record<string, Style>;

export const waiter: Bot<DuelState> = () => END_PHASE;

/** Plays whichever seat is to move, always by the single action that is worth most. */
export function duelBot(style: Style): Bot<DuelState> {
  return (state) => {
    const threats = unitsOf(state, SIDES[otherSeat(state.toMove)])
      .map((foe) => ({ foe, tiles: threatOf(state, foe) }));
    const attackersAt = (tile: Tile): Unit[] =>
      threats.filter(({ tiles }) => tiles.some((at) => sameTile(at, tile))).map(({ foe }) => foe);
    const ready = unitsOf(state, SIDES[state.toMove]).filter(({ acted }) => !acted);
    const options = ready.flatMap((unit) => {
      const distanceAt = distancesToFlags(state, unit);
      return destinations(state, unit).flatMap((to) => {
        const attackers = attackersAt(to);
        const place = flagWorth(state, style, to, attackers) -
          style.distance * (distanceAt(to) - distanceAt(unit));
        return [undefined, ...targetsFrom(state, unit, to)].map((target) => {
          const plan = { to, target };
          return { unit, plan, worth: place + fightWorth(state, style, unit, plan, attackers) };
        });
      });
    });
    const chosen = best(options, ({ worth }) => [worth]);
    return chosen ? order(chosen.unit, chosen.plan) : END_PHASE;
  };
}

/** To the nearest flag that its army lacks, or to any once it has them all. */
function distancesToFlags({ ground, flags, toMove }: DuelState, unit: Unit): (at: Tile) => number {
  const lacking = flags.filter(({ holder }) => holder !== toMove);
  const routes = (lacking.length > 0 ? lacking : flags)
    .map((flag) => Routes.toward({ ground, units: [] }, unit, flag));
  return (tile) => Math.min(...routes.map((way) => way.costOf(tile)));
}

function flagWorth(state: DuelState, style: Style, to: Tile, attackers: Unit[]): number {
  const flag = state.flags.find((tile) => sameTile(tile, to));
  if (!flag) return 0;
  return flag.holder !== state.toMove ? style.capture : attackers.length > 0 ? style.guard : 0;
}

function fightWorth(
  state: DuelState,
  style: Style,
  unit: Unit,
  { to, target }: Plan,
  attackers: Unit[],
): number {
  const result = target && forecast(state, unit, to, target);
  const attack = result?.kind === "attack" ? result : undefined;
  if (attack?.dies) return -Infinity;
  const wounds = attackers.filter((foe) => !attack?.kills || foe !== target)
    .reduce((sum, foe) => sum + blow(state, foe, unit, to), attack?.counter ?? 0);
  return (result?.kind === "mend" ? result.amount : 0) +
    (attack && target ? attack.damage * (1 + Math.min(1, attack.damage / target.health)) : 0) +
    (attack?.kills ? style.kill : 0) - style.wound * wounds -
    (wounds >= unit.health ? style.death : 0);
}
