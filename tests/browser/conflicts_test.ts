import assert from "node:assert/strict";
import { browserTest, eventually, press, see, type Visit } from "../support/browser.ts";
import { GameTab, loadSave, storedCopies } from "./game_tab.ts";
import { PLAYABLES, playBriefly, playToEnd, saveBeforeEnd, startMode } from "./games.ts";

const [, snake] = PLAYABLES;
const FAILED_REQUESTS = { expectedErrors: /Failed to load resource.*\/api\// };

async function pausedSnake(visit: Visit) {
  const tab = await startMode(visit, snake);
  await playBriefly(tab, snake);
  await tab.playFor(0);
  return { tab, save: await tab.saved(), client: await visit.client() };
}

browserTest("Restart in an old window keeps the save that a phone has played on", async (visit) => {
  const { tab, save, client } = await pausedSnake(visit);
  await tab.choose("Restart", "restarting");
  // After the window's own last look, so only the server can tell.
  await tab.page.route("**/api/runs", async (route) => {
    await client.play(save, snake.bot(), ({ steps }) => steps > 9);
    await route.continue();
  });
  await press(tab.page, "Restart anyway");
  await tab.passUntil("conflict");
  await tab.choose("Take the other save", "paused");
  assert.deepEqual([(await tab.saved()).run, (await tab.saved()).steps], [save.run, 10]);
}, FAILED_REQUESTS);

browserTest("An idle window that gets the focus learns of a finish elsewhere", async (visit) => {
  const { tab, save, client } = await pausedSnake(visit);
  const { result } = await client.play(save, snake.bot());
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
  await tab.passUntil("conflict");
  await see(tab.page, "This run was finished elsewhere");
  await see(tab.page, `${result?.score}`);
}, FAILED_REQUESTS);

browserTest(
  "An offline finish that meets another device's save shows both, and stays",
  async (visit) => {
    const client = visit.site.client();
    const start = await client.start("snake", "slow");
    await client.play(start, snake.bot(), ({ steps }) => steps > 60);
    await visit.signIn(client);
    const tab = await startMode(visit, snake);
    const fork = await loadSave<{ direction: number }>(visit, "snake");
    visit.site.down = true;
    await playToEnd(tab, { ...snake, keys: ["ArrowUp", "ArrowLeft"] });
    const [{ score }] = await storedCopies(tab.page);
    const inputs = [[1, fork.state.direction]];
    await client.ok("POST", "/api/save", { run: fork.run, from: fork.inputCount, inputs });
    visit.site.down = false;
    await tab.passUntil("conflict");
    assert.equal(await tab.page.locator(".score-cards strong").count(), 2);
    assert.equal(
      await tab.page.locator(".dialog .primary").innerText(),
      `Keep my ${score}, unranked`,
    );
    await tab.choose(`Keep my ${score}, unranked`, "ended");
    await eventually(async () => assert.equal((await storedCopies(tab.page)).length, 1));
    await tab.page.goto("/saves");
    await see(tab.page, "Snake · Unranked");
    assert.equal((await loadSave(visit, "snake")).inputCount, fork.inputCount + 1);
  },
  FAILED_REQUESTS,
);

browserTest(
  "A gateway's answer means offline, and the arcade's refusal is named",
  async (visit) => {
    const { tab } = await pausedSnake(visit);
    for (const [status, json] of [[401, { code: 401 }], [200, {}]] as const) {
      await tab.page.route("**/api/save", (route) => route.fulfill({ status, json }));
      await tab.proceed();
      await tab.playFor(200);
      await see(tab.page, "Offline · saved on this device");
    }
    await tab.page.route("**/api/save", (route) => {
      const sent = route.request().postDataJSON();
      return route.continue({ postData: { ...sent, inputs: [[1, 9]] } });
    });
    await tab.passUntil("conflict");
    await see(tab.page, "The arcade refused this save");
    await see(tab.page, /direction must be from 0 to 3/);
  },
  FAILED_REQUESTS,
);

for (const path of ["/", "/leaderboard?game=snake&mode=slow", "/api", "/play/gomoku"]) {
  browserTest(`${path} sends a result from offline, and then shows it`, async (visit) => {
    await saveBeforeEnd(visit, snake);
    const tab = await startMode(visit, snake);
    const { page } = tab;
    visit.site.down = true;
    await playToEnd(tab, snake);
    await see(page, "Offline · saved on this device");
    await page.goto("about:blank");
    visit.site.down = false;
    const reopened = await visit.open(path);
    await see(reopened, /^Your \d+ in Snake Slow is in\.$/);
    if (path.startsWith("/leaderboard")) await reopened.locator("#you").waitFor();
    await reopened.getByRole("link", { name: "Continue" }).waitFor({ state: "detached" });
    await see(reopened, /^Your \d+ in Snake Slow is in\.$/);
  }, FAILED_REQUESTS);
}

browserTest("A deleted save does not open from the browser's copy, even offline", async (visit) => {
  const { tab: { page } } = await pausedSnake(visit);
  await page.goto("/saves");
  await page.getByText("Delete", { exact: true }).click();
  await press(page, "Delete for good");
  await see(page, /No saves yet/);
  await eventually(async () => assert.deepEqual(await storedCopies(page), []));
});

browserTest("Deleting everything erases the browser's own runs too", async (visit) => {
  const { tab } = await pausedSnake(visit);
  visit.site.down = true;
  await tab.choose("New game", "start");
  await press(tab.page, "Play");
  await tab.choose("Play unranked", "playing");
  visit.site.down = false;
  await tab.page.goto("/account");
  await tab.page.getByText("Delete me").click();
  await press(tab.page, "Delete everything");
  await eventually(async () => assert.deepEqual(await storedCopies(tab.page), []));
  assert.equal(await (await GameTab.open(visit, "snake")).screen(), "start");
}, FAILED_REQUESTS);

browserTest("An old list of saves deletes none that has gone on", async (visit) => {
  const client = visit.site.client();
  const save = await client.start("snake", "slow");
  await visit.signIn(client);
  const page = await visit.open("/saves");
  await client.play(save, snake.bot(), ({ steps }) => steps > 9);
  await page.getByText("Delete", { exact: true }).click();
  await press(page, "Delete for good");
  await see(page, /played further since you saw it/);
  await page.getByText("Delete", { exact: true }).click();
  await client.ok("DELETE", `/api/save?run=${save.run}`);
  await press(page, "Delete for good");
  await see(page, /No saves yet/);
}, { expectedErrors: /status of 409/ });

browserTest("A copy that the first release stored opens, and is sent", async (visit) => {
  const { tab, save } = await pausedSnake(visit);
  visit.site.down = true;
  await tab.proceed();
  await tab.playFor(400);
  await see(tab.page, "Offline · saved on this device");
  await tab.page.goto("/leaderboard");
  const [{ writers: _, log: _log, stateVersion: _version, ...released }] = await storedCopies(
    tab.page,
  );
  await tab.page.evaluate((copy) =>
    new Promise((resolve) => {
      const opening = indexedDB.open("replay-arcade");
      opening.onsuccess = () => {
        const writing = opening.result.transaction("runs", "readwrite");
        writing.objectStore("runs").put(copy, copy.run);
        writing.oncomplete = () => resolve(null);
      };
    }), released);
  visit.site.down = false;
  const reopened = await startMode(visit, snake);
  await playBriefly(reopened, snake);
  await reopened.playFor(0);
  assert.ok((await reopened.saved()).steps > released.steps && released.steps > save.steps);
}, FAILED_REQUESTS);

browserTest("Storage that never answers does not stop play or saving", async (visit) => {
  await visit.context.addInitScript("indexedDB.open = () => ({})");
  const tab = await startMode(visit, snake);
  await playBriefly(tab, snake);
  await tab.playFor(0);
  await eventually(async () => assert.ok((await loadSave(visit, "snake")).steps > 0));
  await see(tab.page, "Saved");
});
