import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, drawFaded, easeOut, flare, jitter, textSprite, TURN } from "@/client/canvas/paint.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame } from "@/client/game_ui.ts";
import type { CommonState, Food } from "../rules/body.ts";
import { type Cell, DIRECTIONS, opposite } from "../rules/grid.ts";
import { drawFood, FOOD_COLOURS } from "./food.ts";
import { drawOnRibbon, GOLD, Hud } from "./hud.ts";
import { CELL, centreOf, fitLawn, type HudLayout, type Size } from "./layout.ts";
import { SnakeFigure } from "./snake_figure.ts";
import { SOUNDS } from "./sounds.ts";

/** What the view shows of whoever is playing. A replay has nobody. */
interface PlayerStatus {
  best(): number;
  /** The run is waiting for a direction. */
  awaited(): boolean;
}

export const PROMPT = "Pick a direction to start";

const ENDING_MS = 1100;
const SPROUT_MS = 260;
const BITE_MS = 110;
/** `size` and `rise` are shares of the lawn's height. */
const BANNER = { size: 0.085, rise: 0.3, lifeMs: 1800 } as const;
const IMPACT = flare("#ffe9b0", 40);

/** Points up. */
export const CHEVRON = art(24, 18, (brush) => brush.stroke("#fff6d0", 4, "M-8 4L0-4L8 4"));

/** What the views of all modes share: the snake, its food, and what is shown of meals and crashes. */
export abstract class LawnView {
  player?: PlayerStatus;
  /** As of the last frame. */
  countingDown = false;

  protected readonly figure: SnakeFigure;
  protected readonly hud: Hud;
  protected readonly effects: Effects;
  protected readonly clock = new ViewClock();
  readonly #appearedAtMs = new WeakMap<Food, number>();

  constructor(readonly surface: FieldCanvas, readonly lawn: Size) {
    this.figure = new SnakeFigure(surface);
    this.hud = new Hud(surface);
    this.effects = new Effects(surface);
  }

  busy(): boolean {
    return this.clock.busy;
  }

  protected get best(): number {
    return this.player?.best() ?? 0;
  }

  /** For idle motion. With reduced motion it stays 0. */
  protected get idleMs(): number {
    return this.surface.calm ? 0 : this.clock.nowMs;
  }

  protected forgetEffects(): void {
    this.effects.clear();
    this.clock.clearBusy();
  }

  protected startFrame({ elapsedMs, countdown }: Frame): HudLayout {
    this.clock.advance(elapsedMs);
    this.countingDown = countdown;
    return fitLawn(this.surface, this.lawn);
  }

  protected drawFood(state: CommonState, blend: number): void {
    for (const food of state.food) {
      const ageMs = this.clock.nowMs - (this.#appearedAtMs.get(food) ?? -SPROUT_MS);
      const size = easeOut(ageMs / SPROUT_MS) * (1.05 + 0.06 * Math.sin(ageMs / 220));
      drawFood(this.surface, food, this.surface.calm ? 1 : size, blend);
    }
  }

  /** While the snake waits, arrows round its head show where it is and where it can go. */
  protected drawWays({ snake: [head], direction }: CommonState): void {
    if (!this.player?.awaited()) return;
    const { surface, surface: { context } } = this;
    const { x, y } = centreOf(head);
    const reach = 1.25 * CELL + 3 * Math.sin(this.idleMs / 160);
    for (const way of DIRECTIONS.filter((way) => way !== opposite(direction))) {
      context.save();
      context.translate(x, y);
      context.rotate(way * TURN / 4);
      drawFaded(surface, CHEVRON, 0.85, 0, -reach);
      context.restore();
    }
  }

  protected sprout(food: Food): void {
    this.#appearedAtMs.set(food, this.clock.nowMs);
  }

  protected showMeal(food: Food, points: number, score: number): void {
    const { x, y } = centreOf(food);
    const colour = FOOD_COLOURS[food.kind];
    const morsel = { ...food, stepsLeft: undefined };
    this.figure.swallow();
    this.effects.add(BITE_MS, (bitten) => drawFood(this.surface, morsel, 1 - bitten));
    this.effects.sparks(colour, x, y, 12, 50);
    this.effects.pop(textSprite(`+${points}`, 30, colour), x, y);
    const { best } = this;
    if (best === 0 || score <= best || score - points > best) return;
    const { width, height } = this.lawn;
    this.effects.pop(
      textSprite("New best!", height * BANNER.size, GOLD),
      width / 2,
      height / 2,
      1400,
    );
    this.celebrate();
  }

  protected showCrash(into: Cell): void {
    const { x, y } = centreOf(into);
    this.effects.bloom(IMPACT, x, y, 2.2, 400);
    this.effects.sparks("#e8f0d8", x, y, 22, 90, 600);
    this.effects.shake(8);
    this.surface.play(SOUNDS.crashed);
  }

  /** Keeps the end screen back for a moment. */
  protected showEnding(): void {
    this.clock.keepBusy(ENDING_MS);
  }

  /** Shows `title` and a smaller line on the lawn. They hide it, so play must be at a halt. */
  protected announce(title: string, detail?: string, lifeMs: number = BANNER.lifeMs): void {
    const { surface, surface: { context }, lawn } = this;
    const size = lawn.height * BANNER.size;
    const lines = [textSprite(title, size, GOLD)];
    if (detail) lines.push(textSprite(detail, 0.7 * size, "#fff"));
    this.effects.add(lifeMs, (progress) =>
      surface.upright(lawn.width / 2, lawn.height / 2, () => {
        context.translate(0, -lawn.height * BANNER.rise);
        context.globalAlpha = Math.min(1, 10 * progress, 8 * (1 - progress));
        for (const line of lines) {
          drawOnRibbon(surface, line, 1.3 * line.height);
          context.translate(0, 1.2 * line.height);
        }
      }));
  }

  protected celebrate(): void {
    const { width, height } = this.lawn;
    this.surface.play(SOUNDS.fanfare);
    if (this.surface.calm) return;
    for (const colour of Object.values(FOOD_COLOURS)) {
      this.effects.sparks(colour, width / 2 + jitter(160), height / 2 + jitter(160), 24, 190, 1300);
    }
  }
}
