import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  browserTest,
  eventually,
  pausePresses,
  press,
  see,
  type Visit,
} from "../support/browser.ts";
import { accept, invite, placeStone, status } from "./match_pages.ts";

const SMALL = { viewport: { width: 700, height: 520 }, reducedMotion: "reduce" } as const;

async function begin(visit: Visit, request: object = {}) {
  const [host, guest] = [await visit.anotherPerson(SMALL), await visit.anotherPerson(SMALL)];
  const path = await invite(host, visit.origin, request);
  await accept(guest, path);
  const read = () => visit.site.client().get(`/api${path.replace("match", "matches")}`);
  return { host, guest, path, read };
}

async function openMenu(page: Page, label: string) {
  await pausePresses(page);
  await page.locator("summary", { hasText: label }).click();
}

function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(
      new Event("visibilitychange"),
    );
  });
}

browserTest("Friends meet by link, take back, talk, resign, and play again", async (visit) => {
  const host = await visit.anotherPerson(SMALL);
  const path = await invite(host, visit.origin, {});
  await host.getByRole("img", { name: "QR code of the link" }).waitFor();
  assert.equal(await host.getByLabel("The match's link").inputValue(), visit.origin + path);
  await host.reload();
  await see(host, "Invite a friend");

  const [guest, watcher] = [await visit.anotherPerson(SMALL), await visit.anotherPerson(SMALL)];
  await watcher.goto(path);
  await watcher.getByRole("button", { name: "Accept" }).waitFor();
  await accept(guest, path);
  await status(watcher, / to move$/);
  await host.locator("[data-place=far] [data-present=true]").waitFor();
  await placeStone(host, 7, 7);
  await placeStone(guest, 8, 8);

  await press(guest, "Take back");
  await press(host, "Accept");
  await placeStone(guest, 9, 9);
  await openMenu(host, "Say");
  await press(host, "Nice move!");
  await guest.locator("[data-place=far] .said", { hasText: "Nice move!" }).waitFor();
  assert.equal(
    await host.getByRole("button", { name: /Hint|Review/ }).and(host.locator(":enabled")).count(),
    0,
  );
  await openMenu(host, "Resign");
  await press(host, "Yes, resign");
  await status(guest, "You win");

  await press(host, "Rematch");
  await press(guest, "Accept");
  await status(guest, "Your move");
  await eventually(() => Promise.resolve(assert.equal(host.url(), guest.url())));
  assert.deepEqual(await guest.locator(".wins").allInnerTexts(), ["0", "1"]);
  await watcher.getByRole("link", { name: "Next match" }).waitFor();
  await watcher.getByRole("link", { name: "Replay" }).click();
  await see(watcher, "2 / 2");
});

browserTest("A move shows at once, and one whose answer is lost is one stone", async (visit) => {
  const { host, guest, read } = await begin(visit);
  const slowLink = Promise.withResolvers<void>();
  await host.route("**/moves", async (route) => {
    await slowLink.promise;
    await route.fetch();
    await route.abort();
  }, { times: 1 });
  await placeStone(host, 7, 7);
  await status(host, "Their move");
  assert.equal((await read()).inputCount, 0);
  slowLink.resolve();
  await placeStone(guest, 8, 8);
  await status(host, "Your move");
  assert.deepEqual((await read()).inputs, [[7, 7], [8, 8]]);
}, { expectedErrors: /net::ERR_FAILED/ });

browserTest(
  "Clocks are right on a device that is an hour out, and end the match",
  async (visit) => {
    const { host, guest } = await begin(visit, { clock: { seconds: 8, increment: 0 } });
    await host.clock.setSystemTime(Date.now() + 3_600_000);
    await placeStone(host, 7, 7);
    await placeStone(guest, 8, 8);
    await eventually(async () =>
      assert.match(
        await host.locator("[data-place=near] [data-running=true]").innerText(),
        /^0:0[1-7]\.\d$/,
      )
    );
    await status(host, "You ran out of time.");
    await status(guest, "You win");
  },
);

browserTest(
  "Ten tabs load over plain HTTP, and a hidden one calls its player back",
  async (visit) => {
    const { host, guest, path } = await begin(visit);
    await hide(guest);
    for (let count = 0; count < 9; count++) {
      const tab = await guest.context().newPage();
      await tab.addInitScript("requestAnimationFrame = () => 0");
      await tab.goto(path);
      await tab.locator("[data-status=playing] .match-status").waitFor({ state: "attached" });
      await hide(tab);
    }
    await placeStone(host, 7, 7);
    await eventually(async () => assert.match(await guest.title(), /^● Your move/));
  },
  { overLan: true },
);

browserTest("When the other has left, the win can be claimed after a grace", async (visit) => {
  const { host, guest } = await begin(visit);
  await placeStone(host, 7, 7);
  await placeStone(guest, 8, 8);
  await placeStone(host, 7, 8);
  await guest.close();
  await status(host, /is away\. You can claim the win in/);
  visit.site.wait(10 * 60_000);
  await host.reload();
  await press(host, "Claim the win");
  await status(host, "You win");
});
