import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { clamp } from "@/core/geometry.ts";
import { phaseOf } from "../../rules/arcade/boss.ts";
import { type ArcadeState, stageOf } from "../../rules/arcade/state.ts";
import { TIMING } from "../../rules/arcade/tuning.ts";
import { FIELD } from "../../rules/field.ts";
import { ACCENT } from "../ship.ts";
import { GOLD, write } from "./lettering.ts";

export interface Bonus {
  points: number;
  noHitBonus: number;
}

interface Card {
  title: string;
  lines: string[];
  colour: string;
  /** In ticks. */
  age: number;
  life: number;
}

const TOP = 230;
const FADE_TICKS = 25;
const LINE_HEIGHT = 56;
const STRIPE_PITCH = 60;

/** Announces what is coming. It follows from the state, so it survives a reload or a seek. */
export function drawCard(surface: FieldCanvas, state: ArcadeState, bonus?: Bonus): void {
  const card = cardOf(state, bonus);
  if (!card || card.age >= card.life) return;
  const { title, lines, colour, age, life } = card;
  const { context, calm } = surface;
  const shown = clamp(Math.min(age, life - age) / FADE_TICKS, 0, 1);
  const slide = calm ? 0 : 200 * (1 - shown) ** 2 * Math.sign(life / 2 - age);
  const height = 140 + LINE_HEIGHT * lines.length;
  context.globalAlpha = shown;
  context.fillStyle = "#02030a88";
  context.fillRect(0, TOP, FIELD.width, height);
  context.strokeStyle = colour;
  const alarming = state.act === "warning";
  context.lineWidth = alarming ? 16 : 3;
  context.setLineDash(alarming ? [STRIPE_PITCH / 2] : []);
  context.lineDashOffset = calm ? 0 : age;
  context.strokeRect(-STRIPE_PITCH, TOP, FIELD.width + 2 * STRIPE_PITCH, height);
  context.setLineDash([]);
  write(surface, title, FIELD.width / 2 + slide, TOP + 70, colour, "center", 84);
  lines.forEach((line, row) => {
    write(
      surface,
      line,
      FIELD.width / 2 - slide,
      TOP + 150 + LINE_HEIGHT * row,
      "#fff",
      "center",
      44,
    );
  });
  context.globalAlpha = 1;
}

function cardOf(state: ArcadeState, bonus?: Bonus): Card | null {
  const { act, actAge: age, boss } = state;
  const { name, boss: { name: bossName, phases } } = stageOf(state);
  switch (act) {
    case "waves":
      return {
        title: name,
        lines: [`Stage ${state.stage}`],
        colour: ACCENT,
        age,
        life: TIMING.stageCard,
      };
    case "warning":
      return {
        title: "WARNING",
        lines: [`${bossName} approaches`],
        colour: "#ff9d3d",
        age,
        life: TIMING.warning,
      };
    case "boss":
      return boss && {
        title: phaseOf(state, boss).name,
        lines: [`Phase ${boss.phase + 1} of ${phases.length}`],
        colour: GOLD,
        age: TIMING.telegraph + boss.phaseAge,
        life: TIMING.telegraph,
      };
    case "cleared":
      return {
        title: `Stage ${state.stage} clear`,
        lines: bonus ? bonusLines(bonus) : [],
        colour: GOLD,
        age,
        life: TIMING.cleared - 1,
      };
  }
}

function bonusLines({ points, noHitBonus }: Bonus): string[] {
  return [
    `Boss bonus +${points.toLocaleString("en")}`,
    ...noHitBonus > 0 ? [`No-hit bonus +${noHitBonus.toLocaleString("en")}`] : [],
  ];
}
