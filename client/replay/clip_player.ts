import type { Clip } from "@/core/clip.ts";
import { FieldCanvas } from "../canvas/field_canvas.ts";
import type { LoadUi } from "../game_ui.ts";
import { ReplayPlayer } from "./player.ts";
import { ReplayTimeline } from "./timeline.ts";

/** Runs open quietly, so a clip starts this far in. */
const START_SHARE = 1 / 3;

/** Draws the next frame, and returns false while there is nothing to show yet. */
export type DrawClip = (elapsedMs: number) => boolean;

/** Downloads a clip and its game, to be shown in silence, over and over. */
export async function loadClip(
  url: string,
  loadUi: LoadUi,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<DrawClip> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const clip: Clip = await response.json();
  const ui = await loadUi(clip.game, clip.mode);
  const view = ui.createView(new FieldCanvas(canvas, () => {}, signal, true));
  const player = new ReplayPlayer(new ReplayTimeline(ui.mode, clip), view, signal);
  const rewind = (): void => {
    player.seek(Math.floor(clip.steps * START_SHARE));
    player.playing.value = true;
  };
  rewind();
  return (elapsedMs) => {
    if (!player.playing.peek()) rewind();
    if (player.waiting.peek()) return false;
    player.frame(elapsedMs);
    return true;
  };
}
