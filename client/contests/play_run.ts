import { clamp } from "@/core/geometry.ts";
import type { Replay } from "@/schemas/runs.ts";
import { FieldCanvas } from "../canvas/field_canvas.ts";
import { eachFrame } from "../canvas/loop.ts";
import type { GameUi } from "../game_ui.ts";
import { ReplayPlayer } from "../replay/player.ts";
import { ReplayTimeline } from "../replay/timeline.ts";

/** A longer run is sped up towards this, since a room's patience is short. */
const WANTED_MS = 45_000;
const MAX_SPEED = 4;
/** How long the last frame stays. */
const LINGER_MS = 3000;

interface Showing {
  ui: GameUi;
  replay: Replay;
  canvas: HTMLCanvasElement;
  playing(): boolean;
  ended(): void;
}

/** Shows a run without sound, until `signal` aborts. */
export function playRun(
  { ui, replay, canvas, playing, ended }: Showing,
  signal: AbortSignal,
): void {
  const view = ui.createView(new FieldCanvas(canvas, () => {}, signal));
  const timeline = new ReplayTimeline(ui.mode, replay);
  const player = new ReplayPlayer(timeline, view, signal);
  player.speed.value = clamp(replay.playMs / WANTED_MS, 1, MAX_SPEED);
  let lingeredMs = 0;
  eachFrame(signal, (realMs) => {
    const elapsedMs = playing() ? realMs : 0;
    player.frame(elapsedMs);
    if (timeline.ended) lingeredMs += elapsedMs;
    if (lingeredMs > LINGER_MS) ended();
  });
}
