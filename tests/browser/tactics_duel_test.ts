import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, eventually, PHONE, press, see } from "../support/browser.ts";
import { accept, awaitTurn, invite } from "./match_pages.ts";
import { locateTile } from "./tactics_tiles.ts";

const LAPTOP = { viewport: { width: 900, height: 520 } };
const TURNED_PHONE = { ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1 };

/** Each seat has its own army on the left, so the same places on the screen serve both. */
async function stepBack(page: Page, point: (x: number, y: number) => Promise<void>) {
  await awaitTurn(page);
  await page.getByText(/^(Only 2 units act|Choose a blue unit)/).waitFor();
  await page.locator(".tactics[data-busy=false]").waitFor();
  await point(...await locateTile(page, { x: 1, y: 4 }));
  await see(page, /^Your (knight|soldier)/);
  await point(...await locateTile(page, { x: 0, y: 4 }));
  await press(page, "Wait");
}

browserTest(
  "each seat of a duel moves by pointer, and is shown the other's move",
  async (visit) => {
    const [host, guest] = [
      await visit.anotherPerson(LAPTOP),
      await visit.anotherPerson(TURNED_PHONE),
    ];
    const path = await invite(host, visit.origin, { game: "tactics", mode: "duel" });
    await accept(guest, path);
    await see(guest, "Hold the flags");

    await stepBack(host, (x, y) => host.mouse.click(x, y));
    await see(guest, /^Enemy \w+ moves to column 1, row 5\.$/);
    await press(host, "End turn");
    await stepBack(guest, (x, y) => guest.touchscreen.tap(x, y));
    await see(host, /^Enemy \w+ moves to column 11, row 5\.$/);
    await eventually(async () => {
      const { inputs } = await visit.site.client().get(`/api${path.replace("match", "matches")}`);
      assert.deepEqual(inputs, [[1, 0, 0, 4], [0], [1, 5, 10, 4]]);
    });
  },
);
