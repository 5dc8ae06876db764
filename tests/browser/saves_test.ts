import assert from "node:assert/strict";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import type { Save } from "@/schemas/runs.ts";
import { browserTest, eventually, press, see, type Visit } from "../support/browser.ts";
import { type AircraftTab, openAircraft, openBeforeDefeat, startAircraft } from "./aircraft.ts";
import { loadSave, storedCopies } from "./game_tab.ts";

const FAILED_REQUESTS = { expectedErrors: /Failed to load resource.*\/api\// };

browserTest("A save in which every list is empty loads", async (visit) => {
  const client = visit.site.client();
  await client.start();
  await visit.signIn(client);
  const tab = await openAircraft(visit);
  await see(tab.page, "Welcome back");
  await tab.proceed();
  await tab.playFor(100);
  assert.equal((await tab.saved()).steps, 10);
});

/** A tab that has woken to find that another device has played on, and that device's save. */
async function overtaken(visit: Visit): Promise<{ tab: AircraftTab; newer: Save }> {
  const tab = await startAircraft(visit);
  await tab.playFor(250);
  await (await visit.client()).play(await tab.saved(), hunter(), ({ steps }) => steps >= 200);
  const newer = await loadSave(visit, "aircraft");
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tab.passUntil("conflict");
  return { tab, newer };
}

browserTest("An old tab is told of a newer save, and can take it", async (visit) => {
  const { tab, newer } = await overtaken(visit);
  await tab.choose("Take the other save", "paused");
  assert.deepEqual(await tab.saved(), newer);
});

browserTest("An old tab can finish unranked, leaving the newer save untouched", async (visit) => {
  const { tab, newer } = await overtaken(visit);
  await tab.choose("Finish this one unranked", "paused");
  await tab.proceed();
  await tab.playFor(250);
  await see(tab.page, "Unranked · saved on this device");
  assert.deepEqual((await storedCopies(tab.page)).map(({ steps }) => steps), [50]);
  assert.deepEqual(await loadSave(visit, "aircraft"), newer);
});

browserTest(
  "Of two offline tabs, the old one overwrites nothing and loses nothing",
  async (visit) => {
    const old = await startAircraft(visit);
    await old.playFor(250);
    await old.saved();
    await old.proceed();
    const newer = await openAircraft(visit);
    visit.site.down = true;
    await newer.proceed();
    await newer.playFor(500);
    await see(newer.page, "Offline · saved on this device");
    const stored = await storedCopies(newer.page);

    await old.pass(3000);
    await old.passUntil("conflict");
    const copies = await storedCopies(old.page);
    assert.deepEqual(copies.filter(({ deviceOnly }) => !deviceOnly), stored);
    assert.deepEqual(
      copies.filter(({ deviceOnly }) => deviceOnly).map(({ playMs }) => playMs > 3000),
      [true],
    );
  },
  FAILED_REQUESTS,
);

browserTest("With the server down, play is kept on the device and sent later", async (visit) => {
  const tab = await startAircraft(visit);
  visit.site.down = true;
  await tab.pass(3000);
  await see(tab.page, "Offline · saved on this device");
  await tab.playFor(500);
  visit.site.down = false;
  await see(tab.page, "Saved");
  assert.equal((await tab.saved()).playMs, 3500);
}, FAILED_REQUESTS);

for (
  const [fault, script] of Object.entries({
    full: "IDBObjectStore.prototype.put = Storage.prototype.setItem = refuse",
    blocked: `for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: refuse })`,
  })
) {
  browserTest(`With storage ${fault}, the screen says where the save is`, async (visit) => {
    await visit.context.addInitScript(
      `const refuse = () => { throw new DOMException() }; ${script}`,
    );
    const tab = await startAircraft(visit);
    visit.site.down = true;
    await tab.playFor(500);
    await see(tab.page, "Offline · not saved");
    await tab.choose("Save and exit", "unsaved");
    visit.site.down = false;
    await press(tab.page, "Try again");
    await tab.page.waitForURL("/");
    assert.equal((await loadSave(visit, "aircraft")).playMs, 500);
  }, FAILED_REQUESTS);
}

browserTest("Closing the tab in mid-play loses nothing", async (visit) => {
  const tab = await startAircraft(visit);
  await tab.pass(1000);
  await tab.page.close({ runBeforeUnload: true });
  await eventually(async () => assert.equal((await loadSave(visit, "aircraft")).playMs, 1000));
});

browserTest("A save whose answer is lost is not applied twice", async (visit) => {
  const tab = await startAircraft(visit);
  await tab.page.route("**/api/save", async (route) => {
    await (await visit.client()).ok("POST", "/api/save", route.request().postDataJSON());
    await route.abort();
  }, { times: 1 });
  await tab.playFor(500);
  await see(tab.page, "Offline · saved on this device");
  await tab.proceed();
  await tab.playFor(500);
  assert.equal((await tab.saved()).playMs, 1000);
}, FAILED_REQUESTS);

browserTest("After a reload, an unsent ending is submitted and never resumed", async (visit) => {
  const tab = await openBeforeDefeat(visit);
  await tab.proceed();
  visit.site.down = true;
  await tab.pass(50);
  await see(tab.page, "Offline · saved on this device");
  await tab.page.reload();
  await see(tab.page, "Game over");

  await tab.page.goto("about:blank");
  visit.site.down = false;
  const reopened = await openAircraft(visit);
  assert.equal(await reopened.screen(), "ended");
  assert.deepEqual((await (await visit.client()).get("/api/save")).saves, []);
  assert.deepEqual(await storedCopies(reopened.page), []);
}, FAILED_REQUESTS);

browserTest("More restarts than there are slots use one slot", async (visit) => {
  const tab = await startAircraft(visit);
  const first = await tab.saved();
  for (let restart = 0; restart <= SLOTS_PER_GAME; restart++) {
    await tab.playFor(10);
    await tab.saved();
    await tab.choose("Restart", "restarting");
    await tab.choose("Restart anyway", "playing");
  }
  assert.notEqual((await tab.saved()).run, first.run);
  assert.equal((await (await visit.client()).get("/api/save")).saves.length, 1);
  assert.equal((await storedCopies(tab.page)).length, 1);
});

browserTest("With every slot taken, the player picks the save to replace", async (visit) => {
  const client = visit.site.client();
  const runs = [];
  for (let slot = 0; slot < SLOTS_PER_GAME; slot++) runs.push((await client.start()).run);
  await visit.signIn(client);
  const tab = await openAircraft(visit);
  await tab.choose("New game", "start");
  await tab.choose("Play", "slotsFull");
  await tab.page.getByRole("button", { name: "Replace" }).nth(1).click();
  await tab.passUntil("playing");

  const saves: Save[] = (await client.get("/api/save")).saves;
  assert.equal(saves.length, SLOTS_PER_GAME);
  assert.deepEqual(runs.filter((run) => !saves.some((save) => save.run === run)), [runs[1]]);
}, FAILED_REQUESTS);
