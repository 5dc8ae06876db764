import { art } from "@/client/canvas/paint.ts";
import { fullHealth, phaseOf } from "../../rules/arcade/boss.ts";
import { multiplier } from "../../rules/arcade/scoring.ts";
import { type ArcadeState, type Boss, stageOf, tablesOf } from "../../rules/arcade/state.ts";
import type { Gauge } from "../gauges.ts";
import { dangerColour, GOLD, QUIET } from "../palette.ts";
import { BOMB_SHAPE } from "./pickups.ts";

const BOMB_ICON = art(48, 48, (brush) => brush.fill("#ffb347", BOMB_SHAPE));

export const POINTS_FORMAT = new Intl.NumberFormat("en");

/** Formatting is too slow for every frame. */
let formatted = { score: 0, text: "0" };

export function scoreGauge({ score }: ArcadeState): Gauge {
  if (formatted.score !== score) formatted = { score, text: POINTS_FORMAT.format(score) };
  return { caption: "Score", value: formatted.text, colour: "#fff" };
}

export function chainGauge(state: ArcadeState): Gauge {
  const { kills, ticksLeft } = state.chain;
  const factor = multiplier(state);
  return {
    caption: `Chain ${kills}`,
    value: `×${factor}`,
    colour: factor > 1 ? GOLD : QUIET,
    meter: [ticksLeft / tablesOf(state).scoring.chainTicks, 1],
  };
}

export function bombsGauge({ ship: { bombs } }: ArcadeState): Gauge {
  return { caption: "Bombs", value: bombs ? Array(bombs).fill(BOMB_ICON) : "0", colour: QUIET };
}

/** Its meter has a part for each phase. */
export function bossGauge(state: ArcadeState, boss: Boss): Gauge {
  const { name, phases } = stageOf(state).boss;
  return {
    caption: name,
    value: phaseOf(state, boss).name,
    colour: dangerColour(),
    meter: [1 - wearOf(state, boss), phases.length],
  };
}

/** How much of the whole fight is over, from 0 to 1. */
export function wearOf(state: ArcadeState, boss: Boss): number {
  const phasesOver = boss.phase + 1 - boss.health / fullHealth(state, boss.phase);
  return phasesOver / stageOf(state).boss.phases.length;
}
