import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { easeOut, flare, jitter, textSprite } from "@/client/canvas/paint.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import type { Food, SnakeEvent, SnakeState } from "../rules/rules.ts";
import { drawFood, FOOD_ART, FOOD_COLOURS } from "./food.ts";
import { Garden } from "./garden.ts";
import { drawGhost } from "./ghost.ts";
import { GOLD, Hud, RIBBON } from "./hud.ts";
import { centreOf, fitLawn, LAWN } from "./layout.ts";
import { SnakeFigure } from "./snake_figure.ts";
import { SOUNDS } from "./sounds.ts";

/** What the view shows of whoever is playing. A replay has nobody. */
export interface PlayerStatus {
  best(): number;
  /** The run is waiting for its first direction. */
  awaited(): boolean;
}

const ENDING_MS = 1100;
const SPROUT_MS = 260;
const BITE_MS = 110;
const BANNER = { x: LAWN.width / 2, y: LAWN.height / 5, lifeMs: 1800 };
const IMPACT = flare("#ffe9b0", 40);

export class SnakeView implements View<SnakeState, SnakeEvent> {
  player?: PlayerStatus;
  /** As of the last frame. */
  countingDown = false;

  readonly #garden: Garden;
  readonly #figure: SnakeFigure;
  readonly #hud: Hud;
  readonly #effects: Effects;
  readonly #appearedAtMs = new WeakMap<Food, number>();
  readonly #clock = new ViewClock();

  constructor(readonly surface: FieldCanvas) {
    this.#garden = new Garden(surface);
    this.#figure = new SnakeFigure(surface);
    this.#hud = new Hud(surface);
    this.#effects = new Effects(surface);
  }

  reset(state: SnakeState): void {
    this.#figure.reset(state);
    this.#effects.clear();
    this.#clock.clearBusy();
  }

  react(state: SnakeState, events: SnakeEvent[]): void {
    this.#figure.follow(state);
    if (state.outcome) this.#clock.keepBusy(ENDING_MS);
    for (const event of events) this.#show(event, state);
  }

  draw(state: SnakeState, { elapsedMs, blend, countdown, ghost }: Frame<SnakeState>): void {
    const { surface } = this;
    this.#clock.advance(elapsedMs);
    this.countingDown = countdown;
    const layout = fitLawn(surface);
    this.#garden.draw(layout, this.#clock.nowMs);
    this.#hud.draw(state, this.player?.best() ?? 0, layout, blend);
    if (this.player?.awaited()) this.#hud.drawPrompt();

    surface.context.save();
    this.#effects.applyShake(elapsedMs);
    if (ghost) drawGhost(surface, ghost);
    for (const food of state.food) drawFood(surface, food, this.#sizeOf(food), blend);
    // With reduced motion its time stays 0, so it neither blinks nor flicks its tongue.
    this.#figure.draw(state, blend, elapsedMs, surface.calm ? 0 : this.#clock.nowMs);
    this.#effects.draw(elapsedMs);
    surface.context.restore();
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  #sizeOf(food: Food): number {
    if (this.surface.calm) return 1;
    const ageMs = this.#clock.nowMs - (this.#appearedAtMs.get(food) ?? -SPROUT_MS);
    return easeOut(ageMs / SPROUT_MS) * (1.05 + 0.06 * Math.sin(ageMs / 220));
  }

  #show(event: SnakeEvent, { score }: SnakeState): void {
    if (event.type === "filled") {
      // Gold does not show on a board full of snake.
      this.#effects.pop(RIBBON, BANNER.x, BANNER.y, BANNER.lifeMs);
      return this.#celebrate("Board filled!");
    }
    if (event.type === "ate") return this.#showMeal(event.food, event.points, score);
    if (event.type === "appeared") {
      this.#appearedAtMs.set(event.food, this.#clock.nowMs);
      if (event.food.kind === "normal") return;
    } else if (event.type === "expired") {
      const { x, y } = centreOf(event.food);
      this.#effects.bloom(FOOD_ART[event.food.kind], x, y, 2, 350);
    } else if (event.type === "crashed") {
      const { x, y } = centreOf(event.into);
      this.#effects.bloom(IMPACT, x, y, 2.2, 400);
      this.#effects.sparks("#e8f0d8", x, y, 22, 90, 600);
      this.#effects.shake(8);
    }
    this.surface.play(SOUNDS[event.type]);
  }

  #showMeal(food: Food, points: number, score: number): void {
    const { x, y } = centreOf(food);
    const colour = FOOD_COLOURS[food.kind];
    this.#figure.swallow();
    this.#effects.add(
      BITE_MS,
      (bitten) => FOOD_ART[food.kind].draw(this.surface, x, y, 1 - bitten),
    );
    this.#effects.sparks(colour, x, y, 12, 50);
    this.#effects.pop(textSprite(`+${points}`, 36, colour), x, y - 24);
    this.surface.play(SOUNDS[food.kind]);
    const best = this.player?.best() ?? 0;
    if (best > 0 && score > best && score - points <= best) this.#celebrate("New best!");
  }

  #celebrate(text: string): void {
    const { x, y, lifeMs } = BANNER;
    this.#effects.pop(textSprite(text, 72, GOLD), x, y, lifeMs);
    this.surface.play(SOUNDS.fanfare);
    if (this.surface.calm) return;
    for (const colour of Object.values(FOOD_COLOURS)) {
      this.#effects.sparks(colour, x + jitter(160), y - 30, 24, 190, 1300);
    }
  }
}
