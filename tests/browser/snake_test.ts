import assert from "node:assert/strict";
import { foodChaser } from "@/game/snake/bot.ts";
import { GRID, RIGHT } from "@/game/snake/rules/grid.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import { SPEEDS } from "@/game/snake/rules/tuning.ts";
import { browserTest, PHONE, see, touchscreen, type Visit } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";

const STEP_MS = SPEEDS.slow;

async function openSnake(visit: Visit): Promise<GameTab<SnakeState>> {
  const tab = await GameTab.open<SnakeState>(visit, "snake", "?mode=slow");
  await tab.proceed();
  return tab;
}

browserTest("A new run waits, and up then left within a step is two turns", async (visit) => {
  const tab = await openSnake(visit);
  await tab.pass(1000);
  await tab.page.keyboard.press("ArrowUp");
  await tab.page.keyboard.press("KeyA");
  await tab.playFor(1.5 * STEP_MS);
  const { steps, state } = await tab.saved();
  assert.deepEqual([steps, state.outcome], [2, null]);
  assert.deepEqual(state.snake.slice(0, 3), [{ x: 2, y: 3 }, { x: 3, y: 3 }, { x: 3, y: 4 }]);
});

browserTest(
  "On an upright phone, one stroke of a finger makes two turns before it lifts",
  async (visit) => {
    const tab = await openSnake(visit);
    await tab.pass(1000);
    const touch = await touchscreen(tab.page);
    for (const [x, y] of [[200, 650], [240, 652], [280, 653], [282, 696]]) await touch({ x, y });
    // Chromium hands moves over with its next real frame.
    await tab.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    await tab.playFor(1.5 * STEP_MS);
    const { state } = await tab.saved();
    assert.deepEqual(state.snake.slice(0, 2), [{ x: 2, y: 5 }, { x: 3, y: 5 }]);
  },
  { device: { ...PHONE, deviceScaleFactor: 1 } },
);

browserTest("A save resumes, is finished by keys and a drag, ranks and replays", async (visit) => {
  const player = visit.site.client();
  const hasRoom = ({ score, direction, snake }: SnakeState) =>
    score > 0 && direction === RIGHT && snake[0].y > 0 &&
    snake[0].x < 29 && snake.every(({ x }) => x <= snake[0].x);
  const save = await player.start("snake", "slow");
  const { progress } = await player.play(save, foodChaser(), ({ state }) => hasRoom(state));
  await visit.signIn(player);

  const first = await openSnake(visit);
  await first.playFor(1.5 * STEP_MS);
  assert.equal((await first.saved()).steps, progress.steps + 1, "It goes on without a key.");
  await first.page.close();

  const tab = await openSnake(visit);
  const { page } = tab;
  await page.keyboard.press("KeyW");
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(360, 300);
  await page.mouse.up();
  await tab.playFor(2.5 * STEP_MS);
  const { state, steps } = await tab.saved();
  const [{ x, y }] = progress.state.snake;
  assert.deepEqual(state.snake[0], { x: x + 2, y: y - 1 });

  await tab.proceed();
  await tab.passUntil("ended");
  await see(page, "Your best!");
  const link = await page.getByRole("link", { name: "Watch replay" }).getAttribute("href");
  const viewer = await visit.open(`${link}`);
  await viewer.getByRole("button", { name: "Pause" }).waitFor();
  await viewer.getByLabel("Speed").selectOption("8");
  await viewer.getByRole("button", { name: "Pause" }).waitFor({ state: "detached" });
  const stepsToWall = GRID.width - state.snake[0].x;
  assert.equal(await viewer.getByRole("slider").inputValue(), `${steps + stepsToWall}`);
}, { device: { viewport: { width: 500, height: 500 } } });
