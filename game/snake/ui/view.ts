import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { GRID } from "../rules/grid.ts";
import type { SnakeEvent, SnakeState } from "../rules/rules.ts";
import { EFFECTS } from "../rules/tuning.ts";
import { FOOD_COLOURS } from "./food.ts";
import { drawGhost } from "./ghost.ts";
import { type Plaque, scorePlaques } from "./hud.ts";
import { LawnView, PROMPT } from "./lawn_view.ts";
import { centreOf, lawnOf } from "./layout.ts";
import { Scenery } from "./scenery.ts";
import { SOUNDS } from "./sounds.ts";

const EFFECT_WORDS = {
  fast: { caption: "FAST", value: `×${EFFECTS.fast.pointFactor}` },
  slow: { caption: "SLOW", value: `×${EFFECTS.slow.pointFactor}` },
};

/** The modes that are played on one open lawn. */
export class SnakeView extends LawnView implements View<SnakeState, SnakeEvent> {
  readonly #scenery: Scenery;

  constructor(surface: FieldCanvas) {
    super(surface, lawnOf(GRID));
    this.#scenery = new Scenery(surface, this.lawn, { grass: ["#1b4a3e", "#0c2828"] });
  }

  reset({ snake }: SnakeState): void {
    this.figure.reset(snake);
    this.forgetEffects();
  }

  react({ snake, score, outcome }: SnakeState, events: SnakeEvent[]): void {
    this.figure.follow(snake[0], snake.length);
    if (outcome) this.showEnding();
    for (const event of events) this.#show(event, score);
  }

  draw(state: SnakeState, frame: Frame<SnakeState>): void {
    const { surface } = this;
    const { elapsedMs, blend, ghost } = frame;
    const layout = this.startFrame(frame);
    this.#scenery.draw();
    this.#scenery.drawFireflies(this.clock.nowMs);
    const [score, best = null] = scorePlaques(state.score, this.best);
    const prompt = this.player?.awaited() ? PROMPT : null;
    this.hud.draw(layout, [score, effectPlaque(state, blend), best], prompt);

    surface.context.save();
    this.effects.applyShake(elapsedMs);
    if (ghost) drawGhost(surface, ghost);
    this.drawWays(state);
    this.drawFood(state, blend);
    this.figure.drawBody(blend, elapsedMs);
    this.figure.drawHead(state, blend, elapsedMs, this.idleMs);
    this.effects.draw(elapsedMs);
    surface.context.restore();
  }

  #show(event: SnakeEvent, score: number): void {
    switch (event.type) {
      case "filled":
        this.announce("Board filled!");
        return this.celebrate();
      case "crashed":
        return this.showCrash(event.into);
      case "ate":
        this.showMeal(event.food, event.points, score);
        return this.surface.play(SOUNDS[event.food.kind]);
      case "appeared":
        this.sprout(event.food);
        if (event.food.kind !== "normal") this.surface.play(SOUNDS.appeared);
        return;
      case "expired": {
        const { x, y } = centreOf(event.food);
        this.effects.sparks(FOOD_COLOURS[event.food.kind], x, y, 10, 30);
        return this.surface.play(SOUNDS.expired);
      }
    }
  }
}

function effectPlaque({ effect }: SnakeState, blend: number): Plaque | null {
  if (!effect) return null;
  const shareLeft = (effect.stepsLeft - blend) / EFFECTS[effect.kind].steps;
  return { ...EFFECT_WORDS[effect.kind], colour: FOOD_COLOURS[effect.kind], shareLeft };
}
