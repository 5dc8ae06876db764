import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { HelpLine } from "@/client/game_ui.ts";
import { focusFieldInPlay } from "@/client/input/field_focus.ts";
import { codeOf, DIRECTION_KEYS, focusField, letterOf, onGameKey } from "@/client/input/keys.ts";
import { clamp, HEADINGS } from "@/core/geometry.ts";
import { COLOUR_NAMES, coordinates, pointName, stonesOf } from "../rules/board.ts";
import { foulAt } from "../rules/renju.ts";
import { nearestPoint } from "./art.ts";
import type { BoardController } from "./board_controller.ts";
import type { GomokuView, Overlay } from "./view.ts";

/** `shortcuts` is a sentence about the letter keys. */
export function inputHelp(shortcuts: string): HelpLine[] {
  return [
    { topic: "Mouse", text: "Click a point." },
    { topic: "Keys", text: `Arrows aim and Enter places. ${shortcuts}`.trim() },
    { topic: "Touch", text: "Tap a point, then tap it again." },
  ];
}

/** Lets the player work `controller` until its signal aborts, and shows their aim in `view`. */
export function bindBoard(
  controller: BoardController,
  surface: FieldCanvas,
  view: GomokuView,
): void {
  new BoardInput(controller, surface, view);
}

/** Mouse, touch and keys: each aims at a point, and then places a stone there. */
class BoardInput {
  #aim?: { point: number; by: "mouse" | "finger" | "keys" };

  constructor(
    private readonly controller: BoardController,
    private readonly surface: FieldCanvas,
    view: GomokuView,
  ) {
    view.overlay = () => this.#overlay();
    const { signal } = controller.controls;
    const { canvas } = surface;
    canvas.addEventListener("pointermove", (event) => this.#hover(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.#hover(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#release(event), { signal });
    onGameKey(signal, (event) => controller.takesKeys && this.#key(event));
    focusFieldInPlay(controller.controls, canvas);
  }

  /** Called for each frame. */
  #overlay(): Overlay {
    const { controller } = this;
    if (controller.controls.signal.aborted) return {};
    const aim = this.#aim;
    const preview = aim && controller.canPlace(aim.point) ? aim.point : undefined;
    this.surface.canvas.style.cursor = aim?.by === "mouse" && preview !== undefined
      ? "pointer"
      : "";
    const cursor = aim?.by === "keys" ? aim.point : aim?.by === "finger" ? preview : undefined;
    return { ...controller.overlay, preview, cursor };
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
    const isFirstTap = event.pointerType !== "mouse" && this.#aim?.point !== point;
    if (isFirstTap) this.#aim = { point, by: "finger" };
    // A point that will be refused needs no second tap to say so.
    if (!isFirstTap || !this.controller.canPlace(point)) this.controller.place(point);
  }

  #key(event: KeyboardEvent): boolean {
    const { controller } = this;
    const code = codeOf(event);
    const direction = DIRECTION_KEYS[code];
    const shortcut = controller.shortcuts[code] ?? controller.shortcuts[letterOf(event)];

    if (shortcut) shortcut();
    else if (direction !== undefined) this.#moveCursor(HEADINGS[direction]);
    else if (code !== "Enter" && code !== "Space") return false;
    else if (this.#aim) controller.place(this.#aim.point);
    else this.#moveCursor({ x: 0, y: 0 });
    return true;
  }

  /** The cursor first appears on the last stone, or in the centre. */
  #moveCursor(heading: { x: number; y: number }): void {
    const { state, announcement } = this.controller;
    const { size, moves } = state;
    const from = this.#aim?.point ?? moves.at(-1) ?? (size * size - 1) / 2;
    const [x, y] = coordinates(from, size);
    const inside = (at: number): number => clamp(at, 0, size - 1);
    const point = inside(y + heading.y) * size + inside(x + heading.x);
    this.#aim = { point, by: "keys" };
    focusField(this.surface.canvas);
    const stone = COLOUR_NAMES[stonesOf(state)[point] as keyof typeof COLOUR_NAMES];
    const content = stone ?? (foulAt(state, point) ? "forbidden" : "empty");
    announcement.value = `${pointName(point, size)}, ${content}`;
  }
}
