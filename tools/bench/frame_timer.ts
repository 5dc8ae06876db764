import type { Page } from "playwright-core";
import type { Gesture, MouseGesture } from "@/core/scene.ts";

/** About 60 frames a second. A whole number keeps a rehearsal and the browser in step. */
export const FRAME_MS = 17;

const PATIENCE_MS = 180_000;

/** What the page's script leaves behind once it has made its last gesture. */
type Timed = typeof globalThis & { frameTimesMs?: number[] };

/** What the player does in each frame, if anything. */
export type Gestures = (Gesture | null)[];

/** From the time that the page has a canvas at `selector`, makes a gesture on it in each frame. */
export async function timeFrames(page: Page, selector: string, gestures: Gestures): Promise<void> {
  await page.addInitScript(takeOverFrames, { selector, gestures, frameMs: FRAME_MS });
}

/** Waits for the last gesture. Returns the milliseconds of script that each frame took. */
export async function frameTimes(page: Page): Promise<number[]> {
  const times = await page.waitForFunction(() => (globalThis as Timed).frameTimesMs, null, {
    polling: 250,
    timeout: PATIENCE_MS,
  });
  return await times.jsonValue() ?? [];
}

/**
 * Runs in the page. Every frame has the same length, however busy the machine is, so the game goes
 * exactly as rehearsed.
 */
function takeOverFrames(
  { selector, gestures, frameMs }: { selector: string; gestures: Gestures; frameMs: number },
): void {
  const requestFrame = requestAnimationFrame;
  const requested = new WeakSet<FrameRequestCallback>();
  const times: number[] = [];
  let clockMs = 0;
  let held = false;

  const moveMouse = (canvas: HTMLCanvasElement, { x, y, pressed }: MouseGesture): void => {
    const pixel = new DOMPoint(x, y).matrixTransform(canvas.getContext("2d")?.getTransform());
    const box = canvas.getBoundingClientRect();
    const mouse = {
      bubbles: true,
      pointerType: "mouse",
      buttons: pressed ? 1 : 0,
      clientX: box.left + pixel.x * box.width / canvas.width,
      clientY: box.top + pixel.y * box.height / canvas.height,
    };
    // As a browser does, it follows each pointer event with a mouse event.
    for (const change of pressed === held ? ["move"] : ["move", pressed ? "down" : "up"]) {
      canvas.dispatchEvent(new PointerEvent(`pointer${change}`, mouse));
      canvas.dispatchEvent(new MouseEvent(`mouse${change}`, mouse));
    }
    held = pressed;
  };

  const make = (canvas: HTMLCanvasElement, gesture: Gesture): void => {
    if (!("code" in gesture)) return moveMouse(canvas, gesture);
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, gesture));
  };

  globalThis.requestAnimationFrame = (frame) => {
    // Only a game's loop asks for the same function again and again.
    const isLoop = requested.has(frame);
    requested.add(frame);
    return requestFrame(() => {
      const done = times.length === gestures.length;
      if (done) (globalThis as Timed).frameTimesMs = times;
      if (done || !isLoop) return frame(clockMs);
      const canvas = document.querySelector<HTMLCanvasElement>(selector);
      const gesture = gestures[times.length];
      if (canvas && gesture) make(canvas, gesture);
      const began = performance.now();
      frame(clockMs += frameMs);
      if (canvas) times.push(performance.now() - began);
    });
  };
}
