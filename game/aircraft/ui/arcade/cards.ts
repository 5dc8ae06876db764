import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, Label } from "@/client/canvas/paint.ts";
import { clamp } from "@/core/geometry.ts";
import { phaseOf } from "../../rules/arcade/boss.ts";
import { type ArcadeState, stageOf } from "../../rules/arcade/state.ts";
import { TIMING } from "../../rules/arcade/tuning.ts";
import { GOLD, NIGHT } from "../palette.ts";

/** Announces what is coming. It follows from the state, so it survives a reload or a seek. */
export interface Card {
  title: string;
  lines: string[];
  alarming?: boolean;
  /** In ticks. */
  age: number;
  life: number;
}

const FADE_TICKS = 25;
const LINE_HEIGHT = 48;
const ALARM = "#ff9d3d";
const TITLES = { calm: new Label(76, GOLD, 0.5), alarming: new Label(96, ALARM, 0.5) };
const LINES = [0, 1].map(() => new Label(36, "#fff", 0.5));

const SHADE = art(200, 20, (brush) => {
  const stops = ["00", "aa", "aa", "00"].map((alpha) => NIGHT + alpha);
  brush.fill(brush.linear(-100, 0, 100, 0, ...stops), "M-100-10h200v20h-200Z");
});
const STRIPES = art(900, 18, (brush) => {
  const paint = brush.linear(-450, 0, 450, 0, `${ALARM}00`, ALARM, ALARM, `${ALARM}00`);
  for (let x = -450; x < 450; x += 45) brush.fill(paint, `M${x} 9l18-18h24l-18 18Z`);
});

/** Draws it across the upper part of the sky, whichever way the field is turned. */
export function drawCard(surface: FieldCanvas, sky: Bounds, card: Card): void {
  const { title, lines, alarming, age, life } = card;
  if (age >= life) return;
  const { context, calm } = surface;
  const shown = clamp(Math.min(age, life - age) / FADE_TICKS, 0, 1);
  const slide = calm ? 0 : 200 * (1 - shown) ** 2 * Math.sign(life / 2 - age);
  const height = 120 + LINE_HEIGHT * lines.length;
  surface.upright(sky.left + sky.width / 2, sky.top + sky.height / 2, () => {
    context.translate(0, -360);
    context.globalAlpha = shown;
    SHADE.draw(surface, 0, height / 2, 4.6, height / SHADE.height);
    if (alarming) [0, height].forEach((y) => STRIPES.draw(surface, 0, y));
    TITLES[alarming ? "alarming" : "calm"].draw(surface, title, slide, 60);
    lines.forEach((line, row) => LINES[row].draw(surface, line, -slide, 128 + LINE_HEIGHT * row));
  });
}

/** The warning of a boss, and then the name of each of its phases. */
export function bossCard(state: ArcadeState): Card | null {
  const { act, actAge: age, boss } = state;
  const { name, phases } = stageOf(state).boss;
  if (act === "warning") {
    const lines = [`${name} approaches`];
    return { title: "WARNING", lines, alarming: true, age, life: TIMING.warning };
  }
  return boss && {
    title: phaseOf(state, boss).name,
    lines: [`Phase ${boss.phase + 1} of ${phases.length}`],
    age: TIMING.telegraph + boss.phaseAge,
    life: TIMING.telegraph,
  };
}
