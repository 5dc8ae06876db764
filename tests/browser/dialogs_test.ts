import assert from "node:assert/strict";
import { SPEEDS } from "@/game/snake/rules/tuning.ts";
import { browserTest, eventually, press, see } from "../support/browser.ts";
import { loadSave } from "./game_tab.ts";
import { openMode, PLAYABLES, playToEnd, saveBeforeEnd, startMode } from "./games.ts";

const [, snake, gomoku, tactics] = PLAYABLES;
const DAY_MS = 86_400_000;

browserTest("Restart asks before it throws a score away, and Esc keeps the run", async (visit) => {
  await saveBeforeEnd(visit, gomoku);
  const tab = await startMode(visit, gomoku);
  const { run } = await tab.saved();
  await tab.choose("Restart", "restarting");
  await tab.page.keyboard.press("Escape");
  await tab.passUntil("playing");
  assert.equal((await tab.saved()).run, run);
  await tab.choose("Restart", "restarting");
  await tab.choose("Restart anyway", "playing");
  assert.notEqual((await loadSave(visit, "gomoku")).run, run);
});

browserTest("Esc closes the pause menu, and leaves alone a choice behind it", async (visit) => {
  const tab = await startMode(visit, tactics);
  await tab.pass(3000);
  await press(tab.page, "Next unit");
  await tab.choose("Pause", "paused");
  await tab.page.keyboard.press("Escape");
  await tab.passUntil("playing");
  await tab.page.getByRole("button", { name: "Back", exact: true }).waitFor();
});

browserTest("The board is outlined for keys, but not for a mouse", async (visit) => {
  const tab = await openMode(visit, gomoku);
  const outline = () =>
    tab.page.locator("canvas:focus").evaluate((it) => getComputedStyle(it).outlineStyle);
  await tab.choose("Play", "playing");
  assert.equal(await outline(), "none");
  await tab.page.keyboard.press("ArrowUp");
  assert.equal(await outline(), "solid");
});

browserTest("The end screen says that a run has to score", async (visit) => {
  const tab = await startMode(visit, snake);
  await playToEnd(tab, snake);
  await see(tab.page, "Unranked: a run has to score.");
}, { device: { reducedMotion: "reduce", viewport: { width: 480, height: 320 } } });

browserTest("The end screen says that a daily run came too late", async (visit) => {
  const daily = { ...snake, mode: "daily" };
  await saveBeforeEnd(visit, daily);
  const tab = await startMode(visit, daily);
  visit.site.wait(2 * DAY_MS);
  await playToEnd(tab, daily);
  await see(tab.page, "Unranked: its day's challenge had closed.");
});

browserTest("An arrow key seeks five seconds in a replay of slow steps too", async (visit) => {
  const client = visit.site.client();
  const { result } = await client.play(await client.start(snake.game, snake.mode), snake.bot());
  const page = await visit.open(`/replay/${result?.run}`);
  await page.getByRole("slider").waitFor();
  await page.keyboard.press("Space");
  const position = async () => Number(await page.getByRole("slider").inputValue());
  const before = await position();
  await page.keyboard.press("ArrowRight");
  await eventually(async () => assert.equal(await position() - before, 5000 / SPEEDS.slow));
});
