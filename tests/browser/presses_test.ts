import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { browserTest, eventually, pausePresses, press, see } from "../support/browser.ts";
import { openBeforeDefeat } from "./aircraft.ts";
import { GameTab, storedCopies } from "./game_tab.ts";

/** Two presses on one spot, whatever has come to be there. */
async function doubleClick(target: Locator): Promise<void> {
  await pausePresses(target.page());
  const { x = 0, y = 0, width = 0, height = 0 } = await target.boundingBox() ?? {};
  await target.page().mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
  await pausePresses(target.page());
}

async function friendGame(tab: GameTab): Promise<GameTab> {
  await tab.proceed();
  await see(tab.page, "Black to move");
  return tab;
}

browserTest("Tapping fire does not answer Game over", async (visit) => {
  const tab = await openBeforeDefeat(visit);
  await tab.proceed();
  // From inside the page, where a busy machine cannot put a pause between two taps.
  await tab.page.evaluate(() => {
    const tapping = setInterval(() => {
      const target = document.activeElement as HTMLElement;
      target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      target.click();
    }, 100);
    addEventListener("stop-tapping", () => clearInterval(tapping));
  });
  await tab.passUntil("ended");
  await tab.page.waitForTimeout(1200);
  assert.equal(await tab.screen(), "ended");
  await tab.page.evaluate(() => dispatchEvent(new Event("stop-tapping")));
  await tab.choose("Once more", "playing");
});

browserTest("A double click on Resume plays no stone", async (visit) => {
  const tab = await friendGame(await GameTab.open(visit, "gomoku", "?mode=local"));
  await tab.choose("Pause", "paused");
  await doubleClick(tab.page.getByRole("button", { name: "Resume" }));
  assert.equal(await tab.screen(), "playing");
  await see(tab.page, "Black to move");
  await tab.page.locator("canvas").click();
  await see(tab.page, "White to move");
});

browserTest("A double click deletes no save, on the server or on the device", async (visit) => {
  const tab = await friendGame(await GameTab.open(visit, "gomoku", "?mode=local"));
  visit.site.down = true;
  await tab.choose("Pause", "paused");
  await tab.choose("New game", "start");
  await press(tab.page, "Play");
  await tab.choose("Play unranked", "playing");
  visit.site.down = false;
  await tab.page.goto("/saves");
  await see(tab.page, "Only on this device");
  for (const button of await tab.page.getByText("Delete", { exact: true }).all()) {
    await doubleClick(button);
  }
  assert.equal(await tab.page.locator(".save").count(), 2);
  await tab.page.getByText("Delete", { exact: true }).last().click();
  await press(tab.page, "Delete for good");
  await eventually(async () => assert.equal((await storedCopies(tab.page)).length, 1));
  assert.equal(await tab.page.locator(".save").count(), 1);
}, { expectedErrors: /Failed to load resource.*\/api\// });

browserTest("A translated page goes on saying whose move it is", async (visit) => {
  const tab = await friendGame(await GameTab.open(visit, "gomoku", "?mode=local"));
  await tab.page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  visit.site.down = true;
  await tab.page.locator("canvas").click();
  await see(tab.page, "White to move");
  await see(tab.page, "Offline · saved on this device");
}, { expectedErrors: /Failed to load resource.*\/api\// });
