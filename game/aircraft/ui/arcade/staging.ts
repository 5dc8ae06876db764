import type { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Sound } from "@/client/sound.ts";
import type { Point } from "../../rules/field.ts";
import type { Gauge } from "../gauges.ts";
import type { BossLook } from "./boss_figure.ts";
import type { Card } from "./cards.ts";
import type { Tune } from "./music.ts";
import type { Scenery } from "./scenery.ts";

/** How one mode of free flight looks and sounds, where it differs from another. */
export interface Staging<State, Event> {
  scenery(state: State): Scenery;
  tune(state: State): Tune | undefined;
  bossLook(state: State): BossLook;
  /** Six of them. */
  gauges(state: State): Gauge[];
  card(state: State): Card | null;
  /** Adds the decoration that an event calls for, and returns its sound. */
  show(effects: Effects, state: State, event: Event): Sound;
  /** What only this mode has, under the enemies. `lag` is the part of a tick not shown yet. */
  drawExtras?(surface: FieldCanvas, state: State, ship: Point, lag: number): void;
  reset?(): void;
}
