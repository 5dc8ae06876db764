import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, Label, textSprite } from "@/client/canvas/paint.ts";
import type { SnakeState } from "../rules/rules.ts";
import { EFFECTS } from "../rules/tuning.ts";
import { drawTimer, FOOD_ART, FOOD_COLOURS } from "./food.ts";
import { type HudLayout, LAWN, type Point } from "./layout.ts";

export const GOLD = "#ffd75e";
const QUIET = "#a9c9bd";

const PLAQUE = art(184, 122, (brush) => {
  const outline = "M-72-59H72q18 0 18 18V41q0 18-18 18H-72q-18 0-18-18V-41q0-18 18-18";
  brush.fill("#04110fd9", outline);
  brush.stroke("#9fd6b033", 2, outline);
});

/** Goes behind a message on the lawn. */
export const RIBBON = art(760, 150, (brush) => {
  brush.stroke("#04110fcc", 146, "M-305 0H305");
});

/** The score, the best score to chase, the running effect and the prompt to start. */
export class Hud {
  readonly #captions = {
    score: textSprite("SCORE", 30, QUIET),
    best: textSprite("BEST", 30, QUIET),
    record: textSprite("NEW BEST", 30, GOLD),
    fast: textSprite(`FAST ×${EFFECTS.fast.pointFactor}`, 30, FOOD_COLOURS.fast),
    slow: textSprite("SLOW", 30, FOOD_COLOURS.slow),
  };
  readonly #score = new Label(62, "#fff", 0.5);
  readonly #best = new Label(62, GOLD, 0.5);
  readonly #prompt = textSprite("Pick a direction to start", 48, "#fff");
  readonly #hint = textSprite("Arrows, WASD or a swipe", 34, QUIET);

  constructor(readonly surface: FieldCanvas) {}

  draw({ score, effect }: SnakeState, best: number, layout: HudLayout, blend: number): void {
    const { surface } = this;
    this.#score.draw(surface, `${score}`, ...this.#drawCaptionBox("score", layout.score));
    if (best > 0) {
      const place = this.#drawCaptionBox(score > best ? "record" : "best", layout.best);
      this.#best.draw(surface, `${Math.max(score, best)}`, ...place);
    }
    if (!effect) return;
    const [x, y] = this.#drawCaptionBox(effect.kind, layout.effect);
    const share = (effect.stepsLeft - blend) / EFFECTS[effect.kind].steps;
    FOOD_ART[effect.kind].draw(surface, x, y, 1.2);
    drawTimer(surface, effect.kind, { x, y }, 28, share);
  }

  drawPrompt(): void {
    const [x, y] = [LAWN.width / 2, LAWN.height / 2];
    RIBBON.draw(this.surface, x, y);
    this.#prompt.draw(this.surface, x, y - 22);
    this.#hint.draw(this.surface, x, y + 32);
  }

  /** Returns where its content goes. */
  #drawCaptionBox(
    caption: "score" | "best" | "record" | "fast" | "slow",
    at: Point,
  ): [number, number] {
    PLAQUE.draw(this.surface, at.x, at.y);
    this.#captions[caption].draw(this.surface, at.x, at.y - 34);
    return [at.x, at.y + 19];
  }
}
