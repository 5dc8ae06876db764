import assert from "node:assert/strict";
import { SLOTS_PER_GAME } from "@/schemas/common.ts";
import { browserTest, eventually, press, see, type Visit } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";
import { openMode, PLAYABLES, playToEnd, saveBeforeEnd, startMode } from "./games.ts";

const [, snake] = PLAYABLES;
const FAILED_REQUESTS = { expectedErrors: /Failed to load resource.*\/api\// };

async function savesOf(visit: Visit) {
  return (await (await visit.client()).get("/api/save")).saves;
}

async function signInNewPlayer(visit: Visit) {
  const client = visit.site.client();
  await client.ok("DELETE", `/api/save?run=${(await client.start()).run}`);
  await visit.signIn(client);
}

/** The server starts the run, but the page never hears of it. */
function loseAnswers({ page, visit }: GameTab, times?: number) {
  return page.route("**/api/runs", async (route) => {
    await (await visit.client()).ok("POST", "/api/runs", route.request().postDataJSON());
    await route.abort();
  }, { times });
}

browserTest(
  "A lost answer to Start is said, tried again, and makes one daily run",
  async (visit) => {
    await signInNewPlayer(visit);
    const tab = await openMode(visit, { ...snake, mode: "daily" });
    await loseAnswers(tab, 1);
    await press(tab.page, "Play");
    await see(tab.page, "The arcade cannot be reached. Still trying…");
    assert.equal(await tab.page.getByRole("button", { name: "Play unranked" }).count(), 0);
    await tab.passUntil("playing");
    const saves = await savesOf(visit);
    assert.equal(saves.length, 1);
    assert.ok(tab.page.url().endsWith(saves[0].run));
  },
  FAILED_REQUESTS,
);

browserTest("A start that is given up leaves no empty save", async (visit) => {
  await signInNewPlayer(visit);
  const tab = await openMode(visit, snake);
  await loseAnswers(tab);
  await press(tab.page, "Play");
  await tab.choose("Play unranked", "playing");
  await see(tab.page, "Unranked · saved on this device");
  await playToEnd(tab, snake);
  assert.equal(await tab.page.getByText("saved on this device").count(), 0);
  assert.equal((await savesOf(visit)).length, 1);
  await tab.page.goto("/saves");
  await see(tab.page, /No saves yet/);
}, FAILED_REQUESTS);

browserTest(
  "With every slot taken, Once more waits for the score that frees one",
  async (visit) => {
    await saveBeforeEnd(visit, snake);
    const tab = await startMode(visit, snake);
    const client = await visit.client();
    for (let slot = 1; slot < SLOTS_PER_GAME; slot++) await client.start("snake", "fast");
    const slowLink = Promise.withResolvers<void>();
    await tab.page.route(
      "**/api/leaderboard",
      (route) => slowLink.promise.then(() => route.continue()),
    );
    await playToEnd(tab, snake);
    await see(tab.page, "Checking the score…");
    await press(tab.page, "Once more");
    await see(tab.page, "Waiting for the arcade");
    slowLink.resolve();
    await tab.passUntil("playing");
    await see(tab.page, /^Your \d+ in Snake Slow is in\.$/);
    assert.equal((await client.get("/api/leaderboard?game=snake&mode=slow")).total, 1);
  },
  FAILED_REQUESTS,
);

browserTest("The address names the run in play, and New game stays new", async (visit) => {
  const client = visit.site.client();
  const old = await client.start("snake", "slow");
  await client.start("snake", "fast");
  await visit.signIn(client);
  const tab = await GameTab.open(visit, "snake", `?slot=${old.slot}`);
  await tab.choose("New game", "start");
  await tab.page.getByRole("link", { name: /^Fast/ }).click();
  await tab.page.waitForURL(/mode=fast/);
  await tab.choose("Play", "playing");
  const [{ run }] = await savesOf(visit);
  await tab.page.reload();
  await see(tab.page, "Welcome back");
  assert.equal(new URL(tab.page.url()).searchParams.get("run"), run);
  assert.equal((await savesOf(visit)).length, 3);

  await client.ok("DELETE", `/api/save?run=${run}`);
  await tab.page.reload();
  await see(tab.page, "That run has been finished or deleted.");
});

browserTest("A refused start names the cause", async (visit) => {
  const tab = await openMode(visit, snake);
  await tab.page.route("**/api/runs", async (route) => {
    const headers = { origin: "http://elsewhere.test" };
    const answer = await visit.site.fetch("/api/runs", { method: "POST", headers, body: "{}" });
    const [status, body] = [answer.status, await answer.text()];
    await route.fulfill({ status, body, headers: Object.fromEntries(answer.headers) });
  });
  await tab.choose("Play", "startRefused");
  await eventually(async () =>
    assert.match(await tab.page.getByRole("dialog").innerText(), /site/)
  );
}, FAILED_REQUESTS);
