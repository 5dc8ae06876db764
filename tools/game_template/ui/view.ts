// Draws a state and animates its steps. It reads no input, so replays use it as it is.

import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawFaded, easeOut, Label, textSprite } from "@/client/canvas/paint.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import type { Sound } from "@/client/sound.ts";
import { HOLE, neighbour, openDirections, type State, type Stepped } from "../rules/rules.ts";
import { GEMS, OUTLINE, PLAYER, SLAB } from "./art.ts";
import { centreOf, FIELD, HEADER, MARGIN, TILE } from "./layout.ts";

const SLIDE_MS = 160;
const FALL_MS = 450;

export class FloorView implements View<State, Stepped> {
  readonly #clock = new ViewClock();
  readonly #effects: Effects;
  readonly #score = new Label(40, "#ffffff");
  readonly #steps = new Label(32, "#aab3d9", 1);
  #slide?: Stepped & { startMs: number };

  constructor(readonly surface: FieldCanvas) {
    this.#effects = new Effects(surface);
  }

  reset(): void {
    this.#effects.clear();
    this.#clock.clearBusy();
    this.#slide = undefined;
  }

  react(state: State, [stepped]: Stepped[]): void {
    const { from, points } = stepped;
    this.#slide = { ...stepped, startMs: this.#clock.nowMs };
    this.#clock.keepBusy(FALL_MS);
    this.surface.play(chime(points));
    const [x, y] = centreOf(state.player);
    this.#effects.pop(textSprite(`+${points}`, 44, "#ffffff"), x, y - TILE / 2);
    // `calm` means that the player has asked for less motion.
    if (this.surface.calm) return;
    this.#effects.sparks(GEMS[points].colour, x, y, 6 + 2 * points, 90);
    this.#effects.add(FALL_MS, (progress) => {
      drawFaded(this.surface, SLAB, 0.6 * (1 - progress), ...centreOf(from), 1 - progress);
    });
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  draw(state: State, { elapsedMs }: Frame): void {
    const { surface } = this;
    const { context, bounds } = surface;
    this.#clock.advance(elapsedMs);
    surface.fit(FIELD.width, FIELD.height);
    context.fillStyle = "#0b0e1f";
    context.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
    this.#score.draw(surface, `Score ${state.score}`, MARGIN + 4, HEADER / 2);
    this.#steps.draw(
      surface,
      `Steps left ${state.stepsLeft}`,
      FIELD.width - MARGIN - 4,
      HEADER / 2,
    );
    this.#drawFloor(state);
    this.#drawPlayer(state);
    this.#effects.draw(elapsedMs);
  }

  #drawFloor(state: State): void {
    const { surface } = this;
    state.floor.forEach((row, y) =>
      row.forEach((points, x) => {
        if (points === HOLE) return;
        SLAB.draw(surface, ...centreOf({ x, y }));
        GEMS[points].sprite.draw(surface, ...centreOf({ x, y }));
      })
    );
    if (state.stepsLeft === 0) return;
    for (const direction of openDirections(state)) {
      OUTLINE.draw(surface, ...centreOf(neighbour(state.player, direction)));
    }
  }

  #drawPlayer({ player }: State): void {
    const { surface } = this;
    const slide = surface.calm ? undefined : this.#slide;
    const [x, y] = centreOf(player);
    const [fromX, fromY] = centreOf(slide?.from ?? player);
    const done = slide ? easeOut((this.#clock.nowMs - slide.startMs) / SLIDE_MS) : 1;
    SLAB.draw(surface, x, y);
    PLAYER.draw(surface, fromX + (x - fromX) * done, fromY + (y - fromY) * done);
  }
}

/** ZzFX's parameters. The third is the pitch. */
function chime(points: number): Sound {
  return [0.5, 0, 440 + 50 * points, 0.005, 0.03, 0.15, 0, 1.4, 0, 0, 220, 0.05];
}
