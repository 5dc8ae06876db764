import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { Label } from "@/client/canvas/paint.ts";
import type { Boss, ClassicState } from "../rules/classic.ts";
import { BOSS, LEVELS } from "../rules/classic_tuning.ts";
import { FIELD, TICK_MS } from "../rules/field.ts";
import { ACCENT } from "./ship.ts";

const RED = "#ff3b52";
const AMBER = "#ffcf70";
const MARGIN = 18;
/** 12 px on a phone that is 390 px wide. */
const TEXT_SIZE = 37;
const BAR = { left: 882, width: 300, height: 22 } as const;
/** The advice moves under the field, in larger type, where there is this much room. */
const ADVICE_ROOM = 130;

const SCORE_MORE_ADVICE = [
  "Each monster is a point, but only a win is ranked.",
  "How long dare you stay?",
];
const FINISH_ADVICE = ["No more monsters are coming.", "Finish the boss!"];

export class ClassicHud {
  readonly #level = new Label(TEXT_SIZE, ACCENT);
  readonly #score = new Label(TEXT_SIZE, "#fff");
  readonly #timeLeft = new Label(TEXT_SIZE, AMBER);
  readonly #goalName = new Label(TEXT_SIZE, "#a9b8dc", 1);
  readonly #bossName = new Label(TEXT_SIZE, RED, 1);
  readonly #advice = new Label(24, AMBER, 0.5);
  readonly #largeAdvice = SCORE_MORE_ADVICE.map(() => new Label(TEXT_SIZE, AMBER, 0.5));

  draw(surface: FieldCanvas, { level, score, boss }: ClassicState): void {
    const { top, height } = surface.bounds;
    const roomBelow = top + height - FIELD.height >= ADVICE_ROOM;
    const y = boss && !roomBelow ? 24 : FIELD.top / 2;
    this.#level.draw(surface, `Level ${level}`, MARGIN, y);
    this.#score.draw(surface, `Score ${score}`, 200, y);
    if (boss) {
      this.#bossName.draw(surface, "Boss", BAR.left - 12, y);
      drawBar(surface, RED, y, boss.health / BOSS.health);
      this.#drawBossCountdown(surface, boss, y, roomBelow);
    } else {
      const { goal } = LEVELS[level];
      this.#goalName.draw(
        surface,
        `${level === 1 ? "Level 2" : "Boss"} at ${goal}`,
        BAR.left - 12,
        y,
      );
      drawBar(surface, ACCENT, y, score / goal);
    }
  }

  #drawBossCountdown(surface: FieldCanvas, boss: Boss, y: number, roomBelow: boolean): void {
    const seconds = Math.ceil((BOSS.escortTicks - boss.age) * TICK_MS / 1000);
    if (seconds > 0) this.#timeLeft.draw(surface, `Monsters: ${seconds} s`, 420, y);
    const lines = seconds > 0 ? SCORE_MORE_ADVICE : FINISH_ADVICE;
    const middle = FIELD.width / 2;
    if (!roomBelow) return this.#advice.draw(surface, lines.join(" "), middle, 58);
    this.#largeAdvice.forEach((label, row) => {
      label.draw(surface, lines[row], middle, FIELD.height + 42 + 50 * row);
    });
  }
}

function drawBar({ context }: FieldCanvas, colour: string, y: number, filled: number): void {
  const { left, width, height } = BAR;
  const top = y - height / 2;
  context.fillStyle = `${colour}33`;
  context.fillRect(left, top, width, height);
  context.fillStyle = colour;
  context.fillRect(left, top, width * Math.min(1, filled), height);
  context.fillStyle = "#ffffff44";
  context.fillRect(left, top, width * Math.min(1, filled), height / 3);
  context.fillStyle = "#060818";
  for (let notch = 1; notch < 10; notch++) {
    context.fillRect(left + width * notch / 10 - 1.5, top, 3, height);
  }
}
