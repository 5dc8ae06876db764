import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { shortestWin } from "@/game/gomoku/puzzle_solver.ts";
import { coordinates, stonesOf } from "@/game/gomoku/rules/board.ts";
import type { FriendlyState } from "@/game/gomoku/rules/friendly.ts";
import type { PuzzlesState } from "@/game/gomoku/rules/puzzles.ts";
import {
  browserTest,
  eventually,
  pausePresses,
  PHONE,
  press,
  see,
  type Visit,
} from "../support/browser.ts";
import { buttonPlaces } from "./button_places.ts";
import { loadSave } from "./game_tab.ts";
import { click, locate } from "./gomoku_board.ts";

/** Black has an open four on the top row; White's stones are idle. */
const BLACK_TO_WIN = [1, 2, 3, 4].flatMap((x) => [[x, 0], [2 * x, 14]]);

async function sitDown(visit: Visit, mode: string, options: object, inputs: number[][] = []) {
  const player = visit.site.client();
  const { run } = await player.start("gomoku", mode, { options });
  await player.ok("POST", "/api/save", { run, from: 0, inputs });
  await visit.signIn(player);
  const page = await visit.open("/play/gomoku");
  await press(page, "Resume");
  await pausePresses(page);
  return page;
}

function stonesSaved(visit: Visit, count: number) {
  return eventually(async () => {
    const client = await visit.client();
    const { saves } = await client.get("/api/save");
    assert.equal(saves.length, 1);
    const state: FriendlyState =
      (await client.get(`/api/load?game=gomoku&slot=${saves[0].slot}`)).state;
    assert.equal(state.moves.length, count);
    return state.moves;
  });
}

browserTest(
  "a five against the computer wins with no reply, can be undone, and closes on Restart",
  async (visit) => {
    const page = await sitDown(visit, "computer", { level: "master" }, BLACK_TO_WIN);
    await click(page, 5, 0);
    await see(page, "You win");
    await stonesSaved(visit, 9);
    await press(page, "Undo");
    await stonesSaved(visit, 8);
    await press(page, "Redo");
    await stonesSaved(visit, 9);
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByRole("button", { name: /^Master lost it at move \d/ }).click();
    await page.goBack();
    await press(page, "Resume");

    const { run } = await loadSave(visit, "gomoku");
    await press(page, "Restart");
    await stonesSaved(visit, 0);
    assert.equal((await (await visit.client()).get(`/api/replays/${run}`)).outcome, "won");
  },
);

browserTest(
  "undo or restart while the computer thinks stops it, and no late stone appears",
  async (visit) => {
    const page = await sitDown(visit, "computer", { level: "master" }, [[7, 7], [8, 8], [9, 5], [
      5,
      9,
    ]]);
    assert.equal(page.workers().length, 0);
    for (const [button, left] of [["Undo", 4], ["Restart", 0]] as const) {
      await Promise.all([page.waitForEvent("worker"), click(page, 10, 10)]);
      await press(page, button);
      if (button === "Restart") await press(page, "Restart anyway");
      await eventually(() => Promise.resolve(assert.equal(page.workers().length, 0)));
      await delay(1600);
      await stonesSaved(visit, left);
    }
  },
);

browserTest(
  "a corner opening gets a reply, and the computer opens when you play White",
  async (visit) => {
    const page = await sitDown(visit, "computer", { level: "club" });
    await click(page, 0, 0);
    assert.equal((await stonesSaved(visit, 2))[0], 0);

    await page.keyboard.press("Escape");
    await press(page, "New game");
    await page.getByLabel("You play").selectOption("white");
    await page.getByLabel("Board").selectOption("19");
    await press(page, "Play");
    await see(page, /^Black J10\. Your move$/);
  },
);

browserTest("the cursor is a hand only over a free point of an unfinished game", async (visit) => {
  const page = await sitDown(visit, "local", {}, BLACK_TO_WIN);
  const cursorAt = async (x: number, y: number, expected: string) => {
    await page.mouse.move(...await locate(page, x, y));
    await eventually(async () =>
      assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.style.cursor), expected)
    );
  };
  await cursorAt(7, 7, "pointer");
  await cursorAt(1, 0, "");
  await cursorAt(8, 8, "pointer");
  await click(page, 0, 0);
  await see(page, "Black wins");
  await cursorAt(7, 7, "");
});

browserTest("a finger's first tap previews a stone, and the second places it", async (visit) => {
  const page = await sitDown(visit, "local", {});
  for (const [x, y] of [[3, 3], [7, 7], [7, 7]]) {
    await page.touchscreen.tap(...await locate(page, x, y));
  }
  assert.deepEqual(await stonesSaved(visit, 1), [112]);
  await page.setViewportSize({ width: 844, height: 390 });
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...await locate(page, 14, 0));
  assert.deepEqual(await stonesSaved(visit, 2), [112, 14]);
}, { device: PHONE });

browserTest(
  "the gauntlet can be played by keys alone, with every move announced",
  async (visit) => {
    const page = await visit.open("/play/gomoku?mode=gauntlet");
    await page.getByRole("button", { name: "Play", disabled: false }).press("Enter");
    await page.locator("[data-screen=playing]").waitFor();
    await pausePresses(page);
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowUp");
    const announced = page.locator("[aria-live]");
    await announced.getByText("H13, empty").waitFor();
    await page.keyboard.press("Enter");
    await announced.getByText(/^Black H13\. White [A-O]\d+\. Your move$/).waitFor();
  },
);

browserTest("a hint finds the five, and no button moves when it is played", async (visit) => {
  const page = await sitDown(visit, "local", {}, BLACK_TO_WIN);
  await press(page, "Hint");
  await see(page, /^Hint: [AF]15\.$/);
  const { Hint: _, ...others } = await buttonPlaces(page);
  await click(page, 5, 0);
  await page.getByRole("link", { name: "Review" }).waitFor();
  assert.partialDeepStrictEqual(await buttonPlaces(page), others);
}, { device: PHONE });

browserTest("Renju fixes the board, and the computer opens under Swap2", async (visit) => {
  const page = await visit.open("/play/gomoku?mode=computer");
  await page.getByLabel("Board").selectOption("19");
  const choices = { "Level": "club", "You play": "white", "Rule": "renju", "Opening": "swap2" };
  for (const [label, value] of Object.entries(choices)) {
    await page.getByLabel(label).selectOption(value);
  }
  assert.equal(await page.getByLabel("Board").inputValue(), "15");
  await press(page, "Play");
  await press(page, "Take Black");
  await stonesSaved(visit, 4);
  await press(page, "Undo");
  await page.getByRole("button", { name: "Add two" }).waitFor();
  await stonesSaved(visit, 3);
});

browserTest(
  "an earlier day's puzzles can be practised, and a missed one studied",
  async (visit) => {
    const page = await visit.open("/play/gomoku?mode=puzzles");
    visit.site.setTime(new Date().toISOString());
    await page.getByRole("link", { name: "Practise earlier days" }).click();
    await press(page, "Start");
    await see(page, "Win in 3");
    await pausePresses(page);
    const { state } = await loadSave<PuzzlesState>(visit, "gomoku");
    for (const point of shortestWin(stonesOf(state), 3) ?? []) {
      await click(
        page,
        ...coordinates(point, 15),
      );
    }
    await see(page, "+100");
    for (let skipped = 0; skipped < 4; skipped++) await press(page, "Skip");
    await see(page, "Practice goes on no board.");
    await page.getByRole("link", { name: "Study puzzle 2" }).click();
    await page.getByRole("button", { name: /Wins in \d/ }).first().waitFor();
  },
);

browserTest("the computer moves in a browser that has no shared memory", async (visit) => {
  await visit.context.addInitScript("delete globalThis.SharedArrayBuffer");
  const page = await sitDown(visit, "computer", { level: "club" }, [[7, 7]]);
  assert.ok(await page.evaluate(() => crossOriginIsolated));
  await stonesSaved(visit, 2);
});
