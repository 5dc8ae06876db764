import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { focusFieldInPlay } from "@/client/input/field_focus.ts";
import { codeOf, DIRECTION_KEYS, focusField, letterOf, onGameKey } from "@/client/input/keys.ts";
import { clamp, HEADINGS } from "@/core/geometry.ts";
import { COLOUR_NAMES, coordinates, pointName, stonesOf } from "../rules/board.ts";
import { nearestPoint } from "./art.ts";
import type { GomokuController } from "./controller.ts";
import type { Overlay } from "./view.ts";

/** Mouse, touch and keys: each aims at a point, and then places a stone there. */
export class BoardInput {
  #aim?: { point: number; by: "mouse" | "finger" | "keys" };

  constructor(
    private readonly controller: GomokuController,
    private readonly surface: FieldCanvas,
  ) {
    const { signal } = controller.run;
    const { canvas } = surface;
    canvas.addEventListener("pointermove", (event) => this.#hover(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.#hover(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#release(event), { signal });
    onGameKey(signal, (event) => controller.run.playing() && this.#key(event));
    focusFieldInPlay(controller.run, canvas);
  }

  /** Called for each frame. */
  overlay(): Overlay {
    const { controller } = this;
    const aim = this.#aim;
    const ghost = aim && controller.canPlace(aim.point) ? aim.point : undefined;
    this.surface.canvas.style.cursor = aim?.by === "mouse" && ghost !== undefined ? "pointer" : "";
    const numbered = controller.numbered.value;
    const review = controller.review.value;
    if (review) {
      const best = review.verdicts.value[review.shown.value]?.move ?? -1;
      const position = review.positionAt(review.shown.value);
      return { numbered, position, hint: best >= 0 ? best : undefined };
    }
    const cursor = aim?.by === "keys" ? aim.point : aim?.by === "finger" ? ghost : undefined;
    return { numbered, ghost, cursor, hint: controller.hint.value };
  }

  #pointUnder(event: PointerEvent): number | null {
    return nearestPoint(this.surface.locate(event), this.controller.state.size);
  }

  #hover(event: PointerEvent): void {
    if (event.pointerType !== "mouse") return;
    const point = event.type === "pointerleave" ? null : this.#pointUnder(event);
    this.#aim = point === null ? undefined : { point, by: "mouse" };
  }

  /** A finger hides the point that it is on, so its first tap only shows a stone there. */
  #release(event: PointerEvent): void {
    const point = this.#pointUnder(event);
    if (point === null || event.button !== 0) return;
    if (event.pointerType === "mouse" || this.#aim?.point === point) this.controller.place(point);
    else this.#aim = { point, by: "finger" };
  }

  #key(event: KeyboardEvent): boolean {
    const { controller } = this;
    const code = codeOf(event);
    const direction = DIRECTION_KEYS[code];
    const shortcut = ({
      u: () => controller.undo(),
      r: () => controller.redo(),
      h: () => controller.askForHint(),
      n: () => controller.toggleNumbers(),
    } as Record<string, (() => void) | undefined>)[letterOf(event)];

    if (direction !== undefined) this.#steer(HEADINGS[direction]);
    else if (code !== "Enter" && code !== "Space") shortcut?.();
    else if (this.#aim) controller.place(this.#aim.point);
    else this.#steer({ x: 0, y: 0 });
    return direction !== undefined || code === "Enter" || code === "Space" ||
      shortcut !== undefined;
  }

  /** The cursor first appears on the last stone, or in the centre. */
  #steer(heading: { x: number; y: number }): void {
    const { state, review, announcement } = this.controller;
    if (review.value) return review.value.show(review.value.shown.value + heading.x - heading.y);
    const { size, moves } = state;
    const from = this.#aim?.point ?? moves.at(-1) ?? (size * size - 1) / 2;
    const [x, y] = coordinates(from, size);
    const inside = (at: number): number => clamp(at, 0, size - 1);
    const point = inside(y + heading.y) * size + inside(x + heading.x);
    this.#aim = { point, by: "keys" };
    focusField(this.surface.canvas);
    const stone = COLOUR_NAMES[stonesOf(state)[point] as keyof typeof COLOUR_NAMES];
    announcement.value = `${pointName(point, size)}, ${stone ?? "empty"}`;
  }
}
