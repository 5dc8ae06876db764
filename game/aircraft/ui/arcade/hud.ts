import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawFaded } from "@/client/canvas/paint.ts";
import { fullHealth, phaseOf } from "../../rules/arcade/boss.ts";
import { multiplier } from "../../rules/arcade/scoring.ts";
import { type ArcadeState, type Boss, stageOf } from "../../rules/arcade/state.ts";
import { SCORING, SHIP, TIMING } from "../../rules/arcade/tuning.ts";
import { FIELD } from "../../rules/field.ts";
import { ACCENT, HULL } from "../ship.ts";
import { drawMeter, GOLD, QUIET, write } from "./lettering.ts";
import { PICKUPS } from "./pickups.ts";

const ROW = FIELD.top / 2;
const MARGIN = 18;
const RIGHT = FIELD.width - MARGIN;
const CHAIN_LEFT = 880;
const BOSS_BAR = { top: 136, height: 14, gap: 10 } as const;
const NUMBER = new Intl.NumberFormat("en");

export function drawHud(surface: FieldCanvas, state: ArcadeState): void {
  const { ship, chain } = state;
  write(surface, NUMBER.format(state.score), MARGIN, ROW, "#fff", "left", 44);
  write(surface, `Stage ${state.stage}`, 372, ROW, ACCENT);
  for (let life = 0; life < SHIP.lives; life++) {
    drawFaded(surface, HULL, life < ship.lives ? 1 : 0.18, 496 + 52 * life, ROW, 0.75);
  }
  for (let bomb = 0; bomb < ship.bombs; bomb++) {
    PICKUPS.bomb.emblem.draw(surface, 668 + 42 * bomb, ROW);
  }
  const colour = multiplier(state) > 1 ? GOLD : QUIET;
  write(surface, `Chain ${chain.kills}`, CHAIN_LEFT, ROW - 7, colour, "left");
  write(surface, `×${multiplier(state)}`, RIGHT, ROW - 7, colour, "right", 48);
  const timeLeft = chain.ticksLeft / SCORING.chainTicks;
  drawMeter(surface, colour, CHAIN_LEFT, 58, RIGHT - CHAIN_LEFT, 9, timeLeft);
}

/** A bar for each phase. They empty from the right, and the next lights up as it is telegraphed. */
export function drawBossBar(
  surface: FieldCanvas,
  state: ArcadeState,
  boss: Boss,
  colour: string,
): void {
  const { name, phases } = stageOf(state).boss;
  const { top, height, gap } = BOSS_BAR;
  write(surface, name, MARGIN, top - 28, colour, "left");
  write(surface, phaseOf(state, boss).name, RIGHT, top - 28, "#fff", "right");
  const pitch = (RIGHT - MARGIN + gap) / phases.length;
  const charged = Math.min(1, 1 + boss.phaseAge / TIMING.telegraph);
  phases.forEach((_, phase) => {
    const left = MARGIN + pitch * (phases.length - 1 - phase);
    const current = phase === boss.phase;
    const filled = current
      ? charged * boss.health / fullHealth(state, phase)
      : +(phase > boss.phase);
    drawMeter(surface, current ? "#ffffff" : colour, left, top, pitch - gap, height, filled);
  });
}
