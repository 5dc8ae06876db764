import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { RunControls } from "@/client/game_ui.ts";
import { DIRECTION_KEYS, onGameKey } from "@/client/input/keys.ts";
import { clamp, HEADINGS } from "@/core/geometry.ts";
import type { Point } from "../rules/field.ts";
import { autoFire } from "./auto_fire.ts";
import { Trigger } from "./trigger.ts";

/** Where the ship's centre may be. */
export interface FlightBounds {
  min: Point;
  max: Point;
}

/** In field units a tick. Keys start slowly, so that a tap is a fine adjustment. */
const KEY_SPEED = { first: 2, gain: 0.5, top: 9 } as const;
const PAGE_CONTROLS = "button, a, input, select, summary, dialog";

/** Merges mouse, keyboard and touch into a point to fly to and a trigger. */
export class ShipInput {
  readonly target: Point;

  readonly #trigger = new Trigger();
  /** Directions on the screen, by the code of the key that holds each. */
  readonly #heldKeys = new Map<string, number>();
  #keySpeed: number = KEY_SPEED.first;
  /** The steering finger, and where it last was, unless the screen has turned under it since. */
  #drag?: { pointerId: number; last?: PointerEvent };

  constructor(
    readonly run: RunControls,
    readonly surface: FieldCanvas,
    readonly airspace: FlightBounds,
    start: Point,
    readonly rightClickPauses = true,
  ) {
    this.target = { ...start };
    const options = { signal: run.signal };
    // On the window, so that the ship follows, and fire stops, outside the field too.
    addEventListener("pointerdown", (event) => this.#pointerDown(event), options);
    addEventListener("pointermove", (event) => this.#pointerMove(event), options);
    addEventListener("pointerup", (event) => this.#pointerUp(event), options);
    addEventListener("pointercancel", (event) => this.#pointerUp(event), options);
    addEventListener("contextmenu", (event) => this.#contextMenu(event), options);
    addEventListener("keyup", ({ code }) => this.#keyUp(code), options);
    addEventListener("resize", () => delete this.#drag?.last, options);
    // Or Chromium takes a flick for a scroll, and spends the next tap, as on Pause, on stopping it.
    surface.canvas.addEventListener("touchmove", (event) => event.preventDefault(), options);
    onGameKey(run.signal, ({ code }) => this.#keyDown(code));
  }

  /** Reads the controls for one tick. Keys steer from `ship`, so that they cannot outrun it. */
  tick(ship = this.target): Point & { fire: boolean } {
    if (this.#heldKeys.size > 0) this.#aim(ship.x, ship.y);
    this.#steerByKeys();
    const fire = this.#trigger.next() || autoFire.peek();
    return { x: Math.round(this.target.x), y: Math.round(this.target.y), fire };
  }

  release(): void {
    this.#trigger.release();
    this.#heldKeys.clear();
    this.#drag = undefined;
  }

  #aim(x: number, y: number): void {
    const { min, max } = this.airspace;
    this.target.x = clamp(x, min.x, max.x);
    this.target.y = clamp(y, min.y, max.y);
  }

  #steerByKeys(): void {
    for (const direction of new Set(this.#heldKeys.values())) {
      const { x, y } = HEADINGS[this.surface.fieldDirection(direction)];
      this.#aim(this.target.x + x * this.#keySpeed, this.target.y + y * this.#keySpeed);
    }
    this.#keySpeed = this.#heldKeys.size > 0
      ? Math.min(KEY_SPEED.top, this.#keySpeed + KEY_SPEED.gain)
      : KEY_SPEED.first;
  }

  #pointerDown(event: PointerEvent): void {
    if (event.target instanceof Element && event.target.closest(PAGE_CONTROLS)) return;
    if (event.pointerType === "mouse") {
      if (event.button === 0) this.#trigger.press("mouse", this.run.playing());
    } else if (this.#drag && !autoFire.peek()) {
      this.#trigger.press(`${event.pointerId}`, this.run.playing());
    } else {
      this.#drag = { pointerId: event.pointerId, last: event };
    }
  }

  #pointerMove(event: PointerEvent): void {
    const { x, y } = this.surface.locate(event);
    const drag = this.#drag;
    if (event.pointerType === "mouse") {
      this.#aim(x, y);
      // While another button is down, releasing one sends `pointermove`.
      if (!(event.buttons & 1)) this.#trigger.lift("mouse");
    } else if (drag?.pointerId === event.pointerId) {
      const from = this.surface.locate(drag.last ?? event);
      this.#aim(this.target.x + x - from.x, this.target.y + y - from.y);
      drag.last = event;
    }
  }

  #pointerUp({ pointerType, pointerId }: PointerEvent): void {
    this.#trigger.lift(pointerType === "mouse" ? "mouse" : `${pointerId}`);
    if (this.#drag?.pointerId === pointerId) this.#drag = undefined;
  }

  #contextMenu(event: MouseEvent): void {
    if (!this.run.playing() && event.target !== this.surface.canvas) return;
    event.preventDefault();
    // A long touch also sends this event, and must not pause.
    const byFinger = event instanceof PointerEvent && event.pointerType === "touch";
    if (this.rightClickPauses && !byFinger && !this.#drag) this.run.pause();
  }

  #keyDown(code: string): boolean {
    const direction = DIRECTION_KEYS[code];
    if (direction !== undefined) this.#heldKeys.set(code, direction);
    else if (code === "Space") this.#trigger.press(code, this.run.playing());
    else return false;
    return this.run.playing();
  }

  #keyUp(code: string): void {
    this.#heldKeys.delete(code);
    this.#trigger.lift(code);
  }
}
