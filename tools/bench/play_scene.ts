import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { TestArcade } from "@/tests/support/arcade.ts";
import { FRAME_MS, frameTimes, timeFrames } from "./frame_timer.ts";
import { planScene, type StopCondition } from "./scene_plan.ts";
import type { GameScene } from "./scenes.ts";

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
  const { client, run, gestures, steps } = await planScene(site, scene, cut, options);
  const origin = site.listen();
  // A quick screen gets through the frames sooner than the server's clock would allow.
  site.wait(gestures.length * FRAME_MS);
  await page.context().addCookies([{
    name: "arcade_token",
    value: `${client.token}`,
    url: origin,
  }]);
  await timeFrames(page, "[data-screen=playing] canvas", gestures);
  await page.goto(`${origin}/play/${scene.game}?run=${run}`);
  await page.getByRole("button", { name: "Resume" }).click();
  const times = await frameTimes(page);
  if (scene.turn) {
    await page.locator("[data-status=saved]").waitFor({ state: "attached" });
    const saved = await client.get(`/api/runs/${run}`);
    assert.equal(saved.steps, steps, `${scene.title} did not go as rehearsed.`);
  }
  return times;
}
