import { Sprite } from "@/client/canvas/sprite.ts";
import { WAVES_END_SECOND } from "../../rules/arcade/stages.ts";
import { type ArcadeEvent, type ArcadeState, stageOf } from "../../rules/arcade/state.ts";
import { TIMING } from "../../rules/arcade/tuning.ts";
import { TICKS_PER_SECOND } from "../../rules/field.ts";
import type { Gauge } from "../gauges.ts";
import { ACCENT, GOLD } from "../palette.ts";
import { HULL } from "../ship.ts";
import { BOSSES } from "./bosses.ts";
import { bossCard } from "./cards.ts";
import { addEventEffects } from "./event_effects.ts";
import { forStage } from "./for_stage.ts";
import { bombsGauge, bossGauge, chainGauge, POINTS_FORMAT, scoreGauge } from "./hud.ts";
import { BOSS_TUNES, STAGE_TUNES } from "./music.ts";
import { SCENERY } from "./scenery.ts";
import { EVENT_SOUNDS } from "./soundtrack.ts";
import type { Staging } from "./staging.ts";

/** A copy, since a sprite keeps a bitmap for only one scale. */
const SHIP_ICON = new Sprite(HULL.width, HULL.height, HULL.paint);

export function arcadeStaging(): Staging<ArcadeState, ArcadeEvent> {
  let bonusLines: string[] = [];
  return {
    scenery: ({ stage }) => forStage(SCENERY, stage),
    bossLook: ({ stage }) => forStage(BOSSES, stage),
    gauges,
    tune({ act, stage }) {
      const tunes = act === "waves" ? STAGE_TUNES : act === "boss" ? BOSS_TUNES : undefined;
      return tunes && forStage(tunes, stage);
    },
    card(state) {
      const { act, actAge: age, stage } = state;
      if (act === "cleared") {
        return { title: `Stage ${stage} clear`, lines: bonusLines, age, life: TIMING.cleared - 1 };
      }
      return bossCard(state) ??
        { title: stageOf(state).name, lines: [`Stage ${stage}`], age, life: TIMING.stageCard };
    },
    show(effects, state, event) {
      addEventEffects(effects, state, event, forStage(BOSSES, state.stage).body);
      if (event.type === "bossDown") {
        bonusLines = [`Boss bonus +${POINTS_FORMAT.format(event.points)}`];
        if (event.noHitBonus) {
          bonusLines.push(`No-hit bonus +${POINTS_FORMAT.format(event.noHitBonus)}`);
        }
      }
      return EVENT_SOUNDS[event.type];
    },
    reset: () => bonusLines = [],
  };
}

function gauges(state: ArcadeState): Gauge[] {
  const { ship, boss, stage, act, actAge } = state;
  const way = act === "waves" ? actAge / (WAVES_END_SECOND * TICKS_PER_SECOND) : 1;
  return [
    scoreGauge(state),
    chainGauge(state),
    { caption: "Ships", value: Array(ship.lives).fill(SHIP_ICON), colour: ACCENT },
    { caption: stageOf(state).name, value: `Stage ${stage}`, colour: ACCENT },
    bombsGauge(state),
    boss ? bossGauge(state, boss) : {
      caption: "Boss in",
      value: `${Math.ceil(WAVES_END_SECOND * (1 - way))} s`,
      colour: GOLD,
      meter: [way, 1],
    },
  ];
}
