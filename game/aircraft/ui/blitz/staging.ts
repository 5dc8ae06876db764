import { TIMING } from "../../rules/arcade/tuning.ts";
import { inGoldRush } from "../../rules/blitz/schedule.ts";
import type { BlitzEvent, BlitzState } from "../../rules/blitz/state.ts";
import { COUNTDOWN_SECONDS, POWER_LEVELS, RUN_TICKS } from "../../rules/blitz/tuning.ts";
import { WAVES } from "../../rules/blitz/waves.ts";
import { TICKS_PER_SECOND } from "../../rules/field.ts";
import { bossCard, type Card } from "../arcade/cards.ts";
import { bombsGauge, bossGauge, chainGauge, scoreGauge } from "../arcade/hud.ts";
import { BOSS_TUNES, STAGE_TUNES } from "../arcade/music.ts";
import { SCENERY, type Scenery } from "../arcade/scenery.ts";
import type { Staging } from "../arcade/staging.ts";
import { planet, sector } from "../backdrop.ts";
import type { Gauge } from "../gauges.ts";
import { ACCENT, dangerColour, GOLD, QUIET } from "../palette.ts";
import { bossLookOf } from "./bosses.ts";
import { showEvent } from "./events.ts";
import { drawExtras } from "./extras.ts";

const GOLD_FIELDS: Scenery = {
  ...sector("#140a1c", ["#d6901a", "#7a1f9a", "#b8306a"], planet("#d6a04f", "#5a2a15", true), 480),
  drifter: SCENERY[3].drifter,
};

/** Arcade's tunes, each quicker than the last. */
const TUNES = STAGE_TUNES.map((tune, leg) => ({ ...tune, stepMs: 112 - 5 * leg }));
const GOLD_RUSH_TUNE = { ...STAGE_TUNES[2], stepMs: 80 };

export const BLITZ_STAGING: Staging<BlitzState, BlitzEvent> = {
  scenery: (state) => inGoldRush(state) ? GOLD_FIELDS : SCENERY[legOf(state)],
  tune: (state) =>
    inGoldRush(state) ? GOLD_RUSH_TUNE : (state.boss ? BOSS_TUNES : TUNES)[legOf(state)],
  bossLook: bossLookOf,
  gauges,
  card,
  show: showEvent,
  drawExtras,
};

/** The waves before the gold rush share out Arcade's sectors, and the boss has the last. */
function legOf({ blitz }: BlitzState): number {
  return Math.min(
    SCENERY.length - 1,
    Math.floor(blitz.wave * (SCENERY.length - 1) / (WAVES.length - 2)),
  );
}

function card(state: BlitzState): Card | null {
  const { wave, waveAge: age } = state.blitz;
  if (state.outcome) return { title: "Time's up", lines: [], age: 50, life: 100 };
  const line = inGoldRush(state) ? "Shoot everything!" : `Wave ${wave + 1}`;
  return bossCard(state) ?? { title: WAVES[wave].name, lines: [line], age, life: TIMING.stageCard };
}

function gauges(state: BlitzState): Gauge[] {
  const { boss, blitz: { ticksLeft, power, charge, wave } } = state;
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const { name, cells } = POWER_LEVELS[power];
  return [
    scoreGauge(state),
    {
      caption: "Time",
      value: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
      colour: seconds > COUNTDOWN_SECONDS ? "#fff" : dangerColour(),
      meter: [ticksLeft / RUN_TICKS, 1],
    },
    chainGauge(state),
    {
      caption: `Power ${power + 1} of ${POWER_LEVELS.length}`,
      value: name,
      colour: cells ? ACCENT : GOLD,
      meter: cells ? [charge / cells, cells] : [1, 1],
    },
    bombsGauge(state),
    boss
      ? bossGauge(state, boss)
      : { caption: `Wave ${wave + 1}`, value: WAVES[wave].name, colour: QUIET },
  ];
}
