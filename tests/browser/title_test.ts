import assert from "node:assert/strict";
import { browserTest, eventually, PHONE, see } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";

browserTest("A title screen plays a recording, and remembers its settings", async (visit) => {
  const tab = await GameTab.open(visit, "gomoku", "?mode=gauntlet");
  const { page } = tab;
  await eventually(async () => assert.ok(await tab.moves()));
  await page.getByText("Settings").click();
  await page.getByLabel("Music").fill("0.3");
  await page.getByLabel("Screen shake").uncheck();
  await page.getByLabel("Colour-blind palette").check();

  const other = await GameTab.open(visit, "snake");
  await other.page.getByText("Settings").click();
  assert.equal(await other.page.getByLabel("Music").inputValue(), "0.3");
  assert.equal(await other.page.getByLabel("Effects").inputValue(), "1");
  assert.equal(await other.page.getByLabel("Screen shake").isChecked(), false);
  await other.page.locator("body[data-safe-palette]").waitFor({ state: "attached" });
}, { device: { viewport: { width: 640, height: 600 } } });

browserTest(
  "A newcomer is taught the controls of the device in hand, and then left alone",
  async (visit) => {
    const { page } = await GameTab.open(visit, "gomoku", "?mode=local");
    const tip = page.getByRole("complementary", { name: "Controls" });
    for (const taught of [true, true, true, false]) {
      await page.goto("/play/gomoku?mode=local&new");
      await page.getByRole("button", { name: "Play", exact: true }).tap();
      await see(page, "Black to move");
      assert.deepEqual(await tip.locator("dt").allTextContents(), taught ? ["Touch"] : []);
      if (!taught) continue;
      const board = await page.locator(".field > canvas").boundingBox();
      const box = await tip.boundingBox();
      assert.ok(board && box && box.y >= board.y + board.height, "The tip covers the board.");
    }
  },
  { device: { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" } },
);
