import assert from "node:assert/strict";
import { browserTest, press, see } from "../support/browser.ts";
import { GameTab } from "./game_tab.ts";
import { PLAYABLES, playToEnd } from "./games.ts";

const [snake] = PLAYABLES.filter(({ game }) => game === "snake");
const DROPPING = {
  device: { viewport: { width: 480, height: 480 }, reducedMotion: "reduce" },
  expectedErrors: /net::ERR_|Failed to load resource/,
} as const;

browserTest("A title screen takes three scripts, and they play a run to its end", async (visit) => {
  const scripts = [];
  visit.context.on("request", (request) => request.url().endsWith(".js") && scripts.push(request));
  const tab = await GameTab.open(visit, "snake", `?mode=${snake.mode}`);
  assert.equal(scripts.length, 3);

  await visit.context.setOffline(true);
  await tab.proceed();
  await tab.playFor(0);
  await see(tab.page, "Unranked · saved on this device");
  await tab.proceed();
  await playToEnd(tab, snake);
  await see(tab.page, "Game over");
}, DROPPING);

browserTest("The rare dialogs are downloaded as soon as a run is open", async (visit) => {
  const tab = await GameTab.open(visit, "gomoku", "?mode=local");
  const download = tab.page.waitForEvent("requestfinished", (r) => r.url().includes("RareDialog"));
  await tab.proceed();
  await download;
  await tab.page.route("**/*.js", (route) => route.abort());

  const { run } = await tab.saved();
  await (await visit.client()).ok("DELETE", `/api/save?run=${run}`);
  await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
  await tab.passUntil("conflict");
  await see(tab.page, "This save is gone");
}, DROPPING);

browserTest("A dialog that cannot be downloaded says so, and offers another try", async (visit) => {
  await visit.context.route("**/RareDialog-*", (route) => route.abort(), { times: 1 });
  const { page } = await GameTab.open(visit, "snake", "?mode=daily&practice=2026-01-01");
  await see(page, "The game did not load");
  await press(page, "Try again");
  await see(page, /^Play the challenge of an earlier day/);
}, DROPPING);
