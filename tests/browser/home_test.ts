import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest, eventually, PHONE, press, see } from "../support/browser.ts";
import { namedPlayer } from "../support/invitations.ts";
import { scoreSnake } from "../support/runs.ts";

/** Whether the picture changes over a few frames. */
function moves(page: Page): Promise<boolean> {
  return page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    const before = canvas.toDataURL();
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL() !== before;
  });
}

browserTest("the home page's replay moves only while it is wanted and in view", async (visit) => {
  const page = await visit.context.newPage();
  const clips: string[] = [];
  page.on("request", (request) => request.url().endsWith(".json") && clips.push(request.url()));
  const expectMotion = (moving: boolean) =>
    eventually(async () => assert.equal(await moves(page), moving));
  await page.goto("/", { waitUntil: "networkidle" });
  assert.deepEqual([clips, await page.getByRole("button").count()], [[], 0]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.locator("canvas[data-drawn=true]").waitFor();
  await expectMotion(true);
  await page.locator("footer").scrollIntoViewIfNeeded();
  await expectMotion(false);
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await expectMotion(true);
  await press(page, "Pause the replay");
  await expectMotion(false);
  assert.equal(clips.length, 1);

  await page.reload();
  await press(page, "Play the replay");
  await expectMotion(true);
}, { device: { viewport: { width: 390, height: 600 }, reducedMotion: "reduce" } });

browserTest("a defeat is read and dismissed on a phone without JavaScript", async (visit) => {
  const [ada, bo] = [await namedPlayer(visit.site, "Ada"), await namedPlayer(visit.site, "Bo")];
  await scoreSnake(bo, "fast", 70, { rival: (await scoreSnake(ada, "fast", 50)).run });
  await visit.signIn(ada);
  const page = await visit.open("/");
  const links = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  const tops = await Promise.all(
    ["Games", "Saves"].map(async (hasText) => (await links.filter({ hasText }).boundingBox())?.y),
  );
  assert.equal(tops[0], tops[1], "The navigation takes one row.");

  await page.getByRole("link", { name: "70 to your 50" }).tap();
  await see(page, "Race it");
  await page.goBack();
  await page.getByRole("button", { name: "Dismiss" }).tap();
  await page.getByRole("link", { name: "Race back" }).waitFor({ state: "detached" });
  await see(page, "Today's challenges");
}, { device: { ...PHONE, deviceScaleFactor: 1, javaScriptEnabled: false } });
