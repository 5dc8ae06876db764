import assert from "node:assert/strict";
import { ReplayTimeline } from "@/client/replay/timeline.ts";
import { startRun } from "@/core/run.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { classic } from "@/game/aircraft/rules/classic.ts";
import { numberedSeed, playRun, playWithBot } from "../support/bot_runs.ts";
import { browserTest, press, see } from "../support/browser.ts";

Deno.test("a replay shows the same states however it is entered, and always the same end", () => {
  const seed = numberedSeed(1);
  const { inputs, progress: end } = playRun(classic, seed, hunter());
  const timeline = new ReplayTimeline(classic, { seed, options: {}, inputs, steps: end.steps });
  while (timeline.reach < end.steps) timeline.prepare();
  for (const target of [4321, 0, end.steps, 1000, 999, 3000, 17]) {
    timeline.seek(target);
    const straight = playWithBot(
      classic,
      startRun(classic, seed, {}),
      hunter(),
      (p) => p.steps === target,
    );
    assert.deepEqual(timeline.progress, straight.progress);
    while (!timeline.ended) timeline.step();
    assert.deepEqual(timeline.progress, end);
  }
});

browserTest(
  "a board's Watch link plays the run, which can be paused, sought and sped up",
  async (visit) => {
    const player = visit.site.client();
    const { progress } = await player.play(await player.start(), hunter());
    const page = await visit.open("/leaderboard");
    await page.getByRole("link", { name: "Watch" }).click();
    await see(page, /^0:01 \//);
    await press(page, "Pause");

    const slider = page.getByRole("slider");
    await slider.fill("3000");
    await see(page, /^0:30 \//);
    await page.getByLabel("Speed").selectOption("8");
    await press(page, "Play");
    await page.getByRole("button", { name: "Pause" }).waitFor({ state: "detached" });
    assert.equal(await slider.inputValue(), `${progress.steps}`);
    await press(page, "Play");
    await see(page, /^0:0\d \//);
  },
);

browserTest("the keys go on working after a click on the seek bar", async (visit) => {
  const player = visit.site.client();
  const save = await player.start();
  await player.play(save, hunter());
  const page = await visit.open(`/replay/${save.run}`);
  const slider = page.getByRole("slider");
  await slider.click();
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  const before = Number(await slider.inputValue());
  await page.keyboard.press("ArrowLeft");
  assert.equal(Number(await slider.inputValue()), before - 500);
  await page.keyboard.press("m");
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await page.keyboard.press("Home");
  await see(page, /^0:00 \//);
});
