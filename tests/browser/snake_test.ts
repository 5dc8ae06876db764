import assert from "node:assert/strict";
import { foodChaser } from "@/game/snake/bot.ts";
import { gardener } from "@/game/snake/maze_bot.ts";
import { DOWN, GRID, LEFT, RIGHT } from "@/game/snake/rules/grid.ts";
import type { MazeState } from "@/game/snake/rules/maze/rules.ts";
import { MAZE_GRID } from "@/game/snake/rules/maze/tuning.ts";
import type { SnakeState } from "@/game/snake/rules/rules.ts";
import { SPEEDS } from "@/game/snake/rules/tuning.ts";
import { lawnOf } from "@/game/snake/ui/layout.ts";
import { browserTest, PHONE, see, touchscreen, type Visit } from "../support/browser.ts";
import { takeDrawnText, watchText } from "./drawn_text.ts";
import { GameTab } from "./game_tab.ts";

const STEP_MS = SPEEDS.slow;

async function openSnake<State = SnakeState>(
  visit: Visit,
  query = "?mode=slow",
): Promise<GameTab<State>> {
  const tab = await GameTab.open<State>(visit, "snake", query);
  await tab.proceed();
  return tab;
}

async function nextFrameText(tab: GameTab) {
  await takeDrawnText(tab.page);
  await tab.pass(0);
  return takeDrawnText(tab.page);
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

for (const [mode, grid] of [["slow", GRID], ["maze", MAZE_GRID]] as const) {
  browserTest(
    `In ${mode}, the lawn fills a phone, and text and keys follow its turning`,
    async (visit) => {
      await visit.context.addInitScript(watchText);
      const tab = await openSnake(visit, `?mode=${mode}`);
      const { page } = tab;
      const assertLegible = async () => {
        await tab.assertSharp(1);
        const texts = await nextFrameText(tab);
        assert.ok(texts.some(({ text }) => text === "Pick a direction to start"));
        assert.deepEqual(texts.filter(({ size, upright }) => size < 11.99 || !upright), []);
      };
      await assertLegible();
      const [across, down] = await page.locator(".field > canvas").evaluate(
        (canvas: HTMLCanvasElement, { width, height }) => {
          const drawn = canvas.getContext("2d")?.getTransform();
          const { x, y } = new DOMPoint(width, height, 0, 0).matrixTransform(drawn);
          return [Math.abs(x) / innerWidth, Math.abs(y) / innerHeight];
        },
        lawnOf(grid),
      );
      assert.ok(across >= 0.95 && across <= 1 && down >= 0.55, `${across} × ${down}`);

      // It faces up the screen, so Down turns it round.
      await page.keyboard.press("ArrowDown");
      await tab.pass(1000);
      await page.setViewportSize({ width: 844, height: 390 });
      await assertLegible();
      await page.keyboard.press("ArrowDown");
      await tab.playFor(0);
      const { steps, state } = await tab.saved();
      assert.deepEqual([steps, state.direction, state.snake[1].x], [3, DOWN, 2]);
    },
    { device: { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" } },
  );
}

browserTest(
  "A new garden waits for a fresh key, and a ghost elsewhere is only named",
  async (visit) => {
    const [rival, player, bot] = [visit.site.client(), visit.site.client(), gardener()];
    const { result } = await rival.play(await rival.start("snake", "maze"), bot);
    const save = await player.start("snake", "maze", { rival: result?.run });
    // Circling on the spot lets the rival get a garden ahead.
    const dawdle = (state: MazeState) =>
      state.msLeft > 19_000 ? [(state.direction + 1) % 4] : bot(state);
    await player.play(save, dawdle, ({ state }) => state.arriving > 0);
    await visit.signIn(player);
    await visit.context.addInitScript(watchText);

    const tab = await openSnake<MazeState>(visit, `?run=${save.run}`);
    const { keyboard } = tab.page;
    await keyboard.down("ArrowRight");
    await tab.pass(2000);
    await keyboard.down("ArrowRight");
    await tab.pass(2000);
    await keyboard.press("ArrowLeft");
    await tab.pass(1000);
    await keyboard.press("ArrowLeft");
    const { player: { name } } = await player.get(`/api/replays/${result?.run}`);
    const texts = (await nextFrameText(tab)).map(({ text }) => text);
    assert.deepEqual(texts.filter((text) => text.includes(name)), [`${name} is in garden 3`]);
    await tab.playFor(0);
    const { state } = await tab.saved();
    assert.deepEqual([state.garden.number, state.direction, state.snake[0].x], [2, LEFT, 1]);
  },
  { device: { viewport: { width: 500, height: 400 }, reducedMotion: "reduce" } },
);
