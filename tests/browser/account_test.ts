import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { foodChaser } from "@/game/snake/bot.ts";
import { browserTest, eventually, press, see, type Visit } from "../support/browser.ts";
import type { Client } from "../support/client.ts";
import { winWith } from "../support/scores.ts";
import { GameTab, storedCopies } from "./game_tab.ts";

browserTest(
  "without JavaScript, a player renames, moves to another device and leaves",
  async (visit) => {
    const [first, second] = [visit.site.client(), visit.site.client()];
    await winWith(first, 50);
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

browserTest("a player signs out another device and then, warned, their last", async (visit) => {
  const [here, phone] = [visit.site.client(), visit.site.client()];
  await here.start();
  const { code } = await here.ok("POST", "/api/player/code");
  phone.token = (await phone.ok("POST", "/api/sign-in", { code })).token;
  await visit.signIn(here);
  const page = await visit.open("/account");
  const openers = page.getByText("Sign out", { exact: true });
  await openers.last().click();
  await press(page, "Sign out that device");
  await eventually(async () => assert.equal(await openers.count(), 1));
  assert.equal((await phone.call("GET", "/api/player")).status, 401);

  await openers.click();
  await see(page, /no recovery key and no other device/);
  await press(page, "Sign out for good");
  await see(page, "You are signed out");
  assert.deepEqual(await visit.context.cookies(), []);
}, { device: { javaScriptEnabled: false } });

/** Lets a save that has scored run into the wall, and waits for the standings. */
async function finishRanked(visit: Visit, player: Client): Promise<Page> {
  const save = await player.start("snake", "slow");
  await player.play(save, foodChaser(), ({ state }) => state.score > 0);
  await visit.signIn(player);
  const tab = await GameTab.open(visit, "snake", "?mode=slow");
  await tab.proceed();
  const asked = tab.page.waitForResponse("/api/player/account");
  await tab.pass(15_000);
  await asked;
  return tab.page;
}

browserTest("the key offered after a ranked score outlasts the cookies", async (visit) => {
  const player = visit.site.client();
  await visit.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await finishRanked(visit, player);
  await pressUntil(page, "Get a recovery key", "Copy");
  await pressUntil(page, "Copy", "Copied");
  const key = await page.evaluate(() => navigator.clipboard.readText());
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  assert.ok((await Deno.readTextFile(await download.path())).includes(`\n${key}\n`));

  await visit.context.clearCookies();
  await page.goto("/sign-in");
  await page.getByLabel("Code or key").fill(key);
  await press(page, "Sign in");
  await page.waitForURL(`/players/${(await player.get("/api/player")).id}`);

  const again = await finishRanked(visit, player);
  await player.ok("DELETE", "/api/player");
  await again.getByLabel("Your name").press("Enter");
  await see(again, "This browser is no longer signed in as that player.");
  assert.equal(await again.getByText("Get a recovery key").count(), 0);
}, { expectedErrors: /401/ });

/** What has just appeared may ignore a first press. */
function pressUntil(page: Page, button: string, result: string): Promise<void> {
  return eventually(async () => {
    await press(page, button);
    await page.getByRole("button", { name: result, exact: true }).waitFor({ timeout: 1000 });
  });
}
