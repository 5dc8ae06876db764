import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, eventually, press } from "../support/browser.ts";

/** Whether the picture changes over a few frames. */
function moves(page: Page): Promise<boolean> {
  return page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    const before = canvas.toDataURL();
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL() !== before;
  });
}

browserTest("the home page's replay moves only while it is wanted and in view", async (visit) => {
  const page = await visit.context.newPage();
  const clips: string[] = [];
  page.on("request", (request) => request.url().endsWith(".json") && clips.push(request.url()));
  const expectMotion = (moving: boolean) =>
    eventually(async () => assert.equal(await moves(page), moving));
  await page.goto("/", { waitUntil: "networkidle" });
  assert.deepEqual([clips, await page.getByRole("button").count()], [[], 0]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.locator("canvas[data-drawn=true]").waitFor();
  await expectMotion(true);
  await page.locator("footer").scrollIntoViewIfNeeded();
  await expectMotion(false);
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await expectMotion(true);
  await press(page, "Pause the replay");
  await expectMotion(false);
  assert.equal(clips.length, 1);

  await page.reload();
  await press(page, "Play the replay");
  await expectMotion(true);
}, { device: { viewport: { width: 390, height: 600 }, reducedMotion: "reduce" } });
