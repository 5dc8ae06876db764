import assert from "node:assert/strict";
import { browserTest, press, see } from "../support/browser.ts";
import { winWith } from "../support/scores.ts";
import { GameTab, storedCopies } from "./game_tab.ts";

browserTest(
  "without JavaScript, a player renames, moves to another device and leaves",
  async (visit) => {
    const [first, second] = [visit.site.client(), visit.site.client()];
    const { player: { id } } = await winWith(first, 60);
    await visit.signIn(first);
    const page = await visit.open(`/players/${id}`);
    await page.getByRole("img", { name: /the highest 60/ }).waitFor();
    await page.getByRole("link", { name: "Your account" }).click();
    await page.getByLabel("Your name").fill("李雷");
    await press(page, "Rename");
    await press(page, "Get a sign-in code");
    const code = await page.locator(".code").innerText();

    await second.start();
    await visit.signIn(second);
    await page.goto("/sign-in");
    await see(page, /signing in leaves that player behind/);
    await page.getByLabel("Code or key").fill(code);
    await press(page, "Sign in");
    await page.getByRole("heading", { name: /李雷/ }).waitFor();

    await page.goto("/account");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download all my data").click(),
    ]);
    assert.equal(JSON.parse(await Deno.readTextFile(await download.path())).player.id, id);
    await page.getByText("Delete me").dblclick();
    assert.equal((await first.get("/api/player")).id, id);
    await page.getByText("Delete me").click();
    await press(page, "Delete everything");
    await see(page, "Everything is deleted");
    await page.getByRole("link", { name: "Sign in" }).waitFor();
    assert.equal((await second.get("/api/leaderboard")).total, 0);
  },
  { device: { javaScriptEnabled: false } },
);

browserTest("a new player's token is kept only where scripts cannot read it", async (visit) => {
  const tab = await GameTab.open(visit, "snake");
  await tab.proceed();
  await tab.saved();
  const { token } = await visit.client();
  const readable = [await storedCopies(tab.page), await tab.page.evaluate(() => document.cookie)];
  assert.ok(token && !JSON.stringify(readable).includes(token));
});
