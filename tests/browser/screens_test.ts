import assert from "node:assert/strict";
import { type ClassicState, passedLevelOne } from "@/game/aircraft/rules/classic.ts";
import { browserTest, eventually, pausePresses, press, see } from "../support/browser.ts";
import { openAircraft, openBeforeDefeat, openBeforeVictory, openJustBefore } from "./aircraft.ts";
import { loadSave, storedCopies } from "./game_tab.ts";

browserTest("A player flies by mouse, saves and exits, and finds the same field", async (visit) => {
  const page = await visit.open("/play/aircraft");
  await press(page, "Play");
  await page.locator("[data-screen=playing]").waitFor();
  await page.mouse.move(300, 150);
  await page.mouse.down();
  // Real frames and real time, up to the first autosave.
  await eventually(async () => assert.ok((await loadSave(visit, "aircraft")).steps > 0));
  await page.mouse.up();
  await page.mouse.click(300, 150, { button: "right" });
  await press(page, "Save and exit");
  await page.waitForURL("/");
  const left = await loadSave<ClassicState>(visit, "aircraft");
  assert.ok(left.state.shells.length > 0 && left.state.monsters.length > 0);
  assert.ok(left.state.aircraft.y < 250);

  const tab = await openAircraft(visit);
  await see(tab.page, "Welcome back");
  await tab.pass(1000);
  assert.deepEqual((await tab.saved()).state, left.state);
  await tab.proceed();
  await tab.playFor(10);
  const flown = left.state.monsters.map(({ x, y }) => ({ x: x - 1, y }));
  assert.deepEqual((await tab.saved()).state.monsters.slice(0, flown.length), flown);
});

browserTest(
  "A run left at the level dialog resumes there, and goes on to level 2",
  async (visit) => {
    const first = await openJustBefore(visit, passedLevelOne);
    await first.proceed();
    await first.passUntil("interlude");
    await press(first.page, "Leave");
    await first.page.waitForURL("/");

    const tab = await openAircraft(visit);
    await see(tab.page, "Level 1 passed");
    await tab.choose("Next level", "countdown");
    await tab.passUntil("playing");
    await tab.playFor(100);
    const { state } = await tab.saved();
    assert.deepEqual([state.level, state.score], [2, 0]);
  },
);

browserTest("Defeat says how far the player got, and Once more starts anew", async (visit) => {
  const tab = await openBeforeDefeat(visit);
  const lost = await tab.saved();
  await tab.proceed();
  await tab.passUntil("ended");
  await see(tab.page, "Game over");
  await see(tab.page, "Level 1, 0 of 10 monsters");
  await see(tab.page, "Unranked: only victories count.");
  await eventually(async () => assert.deepEqual(await storedCopies(tab.page), []));
  await tab.choose("Once more", "playing");
  const next = await tab.saved();
  assert.notEqual(next.run, lost.run);
  assert.equal(next.steps, 0);
});

browserTest("Victory shows the rank and both top tens, and takes a typed name", async (visit) => {
  const tab = await openBeforeVictory(visit);
  const { page } = tab;
  await tab.proceed();
  await tab.passUntil("ended");
  await see(page, "Victory");
  await see(page, "Your best!");
  for (const name of ["The ten best", "Your ten best"]) {
    await page.getByRole("table", { name }).locator("tbody tr").waitFor();
  }

  const gameKeys = "wasp mad";
  await pausePresses(page);
  await page.getByLabel("Your name").clear();
  await page.keyboard.type(gameKeys);
  await page.keyboard.press("Enter");
  await page.getByRole("table", { name: "The ten best" }).getByText(gameKeys).waitFor();
  await page.getByRole("button", { name: "Mute", pressed: false }).waitFor();
  await page.goto("/leaderboard");
  await page.getByRole("table").getByText(gameKeys).first().waitFor();
});

browserTest("Saves can be continued and deleted without JavaScript", async (visit) => {
  const client = visit.site.client();
  const { run } = await client.start();
  await visit.signIn(client);
  const page = await visit.open("/saves");
  await page.getByRole("link", { name: "Continue" }).click();
  await page.waitForURL(`/play/aircraft?mode=classic&run=${run}`);
  await page.goBack();
  await page.getByText("Delete", { exact: true }).click();
  await press(page, "Delete for good");
  await see(page, /No saves yet/);
  assert.deepEqual((await client.get("/api/save")).saves, []);
}, { device: { javaScriptEnabled: false } });
