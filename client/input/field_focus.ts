import { effect } from "@preact/signals";
import type { RunControls } from "../game_ui.ts";
import { focusField } from "./keys.ts";

/** Gives the keys back to the field each time that play goes on after a dialog. */
export function focusFieldInPlay(
  run: Pick<RunControls, "playing" | "signal">,
  canvas: HTMLCanvasElement,
): void {
  const stop = effect(() => void (run.playing() && focusField(canvas)));
  run.signal.addEventListener("abort", stop);
}
