import type { Page } from "playwright-core";
import type { Gesture, MouseGesture } from "@/core/scene.ts";
import type { TestArcade } from "@/tests/support/arcade.ts";
import { FRAME_MS, planScene, type StopCondition } from "./scene_plan.ts";
import type { GameScene } from "./scenes.ts";

/** What the page's script leaves behind once it has made its last gesture. */
type ScenePlayed = typeof globalThis & { frameTimesMs?: number[] };

const PATIENCE_MS = 180_000;

/**
 * Plays `scene` on the real play page until `cut`, and leaves it standing still there. Returns the
 * milliseconds of script that each frame took.
 */
export async function playScene(
  site: TestArcade,
  page: Page,
  scene: GameScene,
  cut: StopCondition,
  options?: { racing: boolean },
): Promise<number[]> {
  const { token, run, gestures } = await planScene(site, scene, cut, options);
  const origin = site.listen();
  // A quick screen gets through the frames sooner than the server's clock would allow.
  site.wait(gestures.length * FRAME_MS);
  await page.context().addCookies([{ name: "arcade_token", value: token, url: origin }]);
  await page.addInitScript(takeOverFrames, { gestures, frameMs: FRAME_MS });
  await page.goto(`${origin}/play/${scene.game}?run=${run}`);
  await page.getByRole("button", { name: "Resume" }).click();
  const times = await page.waitForFunction(() => (globalThis as ScenePlayed).frameTimesMs, null, {
    polling: 250,
    timeout: PATIENCE_MS,
  });
  return await times.jsonValue() ?? [];
}

/**
 * Runs in the page. Every frame of play gets one gesture and the same length, however busy the
 * machine is, so the game goes exactly as rehearsed.
 */
function takeOverFrames({ gestures, frameMs }: { gestures: Gesture[]; frameMs: number }): void {
  const requestFrame = requestAnimationFrame;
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
    canvas.dispatchEvent(new PointerEvent("pointermove", mouse));
    if (pressed !== held) {
      canvas.dispatchEvent(new PointerEvent(pressed ? "pointerdown" : "pointerup", mouse));
    }
    held = pressed;
  };

  const make = (canvas: HTMLCanvasElement, gesture: Gesture): void => {
    if (!("code" in gesture)) return moveMouse(canvas, gesture);
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, gesture));
  };

  globalThis.requestAnimationFrame = (frame) =>
    requestFrame(() => {
      if (times.length === gestures.length) {
        (globalThis as ScenePlayed).frameTimesMs = times;
        return frame(clockMs);
      }
      const canvas = document.querySelector<HTMLCanvasElement>("[data-screen=playing] canvas");
      if (canvas) make(canvas, gestures[times.length]);
      const began = performance.now();
      frame(clockMs += frameMs);
      if (canvas) times.push(performance.now() - began);
    });
}
