import assert from "node:assert/strict";
import { browserTest } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";

/** With pixels that are not whole, where a remnant is likeliest. */
const device = {
  viewport: { width: 501, height: 431 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
} as const;

/** Wipes a paused game's canvas as a lost context does, and counts the pixels that come back wrong. */
async function stalePixels(tab: GameTab): Promise<number> {
  await tab.pass(0);
  return tab.page.locator(".field > canvas").evaluate((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const pixels = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
    const kept = pixels();
    context.reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    dispatchEvent(new CustomEvent("test-frame", { detail: 0 }));
    return pixels().filter((value, at) => Math.abs(value - kept[at]) > 64).length / 3;
  });
}

browserTest("Gauges that are drawn only as they change look as if drawn anew", async (visit) => {
  const tab = await GameTab.open(visit, "aircraft", "?mode=blitz");
  await tab.proceed();
  await tab.page.keyboard.down("Space");
  await tab.playFor(8000);
  const stale = await stalePixels(tab);
  // A meter moves by whole pixels, so its end may be a fraction behind.
  assert.ok(stale < 30, `${stale} pixels`);
}, { device });

browserTest("A board that is drawn only as it changes looks as if drawn anew", async (visit) => {
  const tab = await GameTab.open(visit, "gomoku", "?mode=local");
  await tab.proceed();
  for (const key of ["ArrowUp", "Enter", "ArrowLeft", "Enter", "ArrowDown", "n"]) {
    await tab.page.keyboard.press(key);
    await tab.pass(1000);
    assert.equal(await stalePixels(tab), 0, key);
  }
}, { device });
