import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { botOf } from "../support/bots.ts";
import { browserTest, press, see } from "../support/browser.ts";
import { beat, begin, invite, namedPlayer, RATED } from "../support/invitations.ts";
import { settledAt } from "../support/ratings.ts";
import { scoreSnake } from "../support/runs.ts";
import { fillBoard, winWith } from "../support/scores.ts";
import { openMode, PLAYABLES, playToEnd, saveBeforeEnd } from "./games.ts";

const SCREENS = [
  { width: 390, height: 844, touch: true },
  { width: 844, height: 390, touch: true },
  { width: 1440, height: 900, touch: false },
];
const WIDEST_NAME = "W".repeat(24);
const SITE_PAGES = ["/", "/leaderboard", "/saves", "/sign-in", "/lobby", "/ratings", "/match/new"];

/** Checks what `page` shows now, at each size. */
async function inspect(page: Page, name: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const { touch, ...size } of SCREENS) {
    const where = `${name} at ${size.width} × ${size.height}`;
    await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
    await page.setViewportSize(size);
    // Legacy mode spares a second tab for each check, and loses nothing where there are no frames.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode()
      .options({ resultTypes: ["violations"] }).analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, [], `${where}: ${faults.join("\n")}`);
    assert.deepEqual(await page.evaluate(sidewaysScrollers), [], `${where} scrolls sideways`);
    await page.locator("a").first().press("Tab");
    assert.deepEqual(await page.evaluate(stopsWithoutOutline), [], `${where} hides the focus`);
  }
}

/** Runs in the page, after a Tab: from then on, a script's focus shows as the keyboard's does. */
function stopsWithoutOutline(): string[] {
  return [...document.querySelectorAll<HTMLElement>("*")].filter((it) => {
    if (it.tabIndex < 0) return false;
    it.focus({ preventScroll: true });
    return it === document.activeElement && getComputedStyle(it).outlineStyle === "none";
  }).map((it) => it.outerHTML);
}

/** Runs in the page. The bar cannot scroll, but would lose its last button. */
function sidewaysScrollers(): string[] {
  return [...document.querySelectorAll("*")]
    .filter((it) => it.matches("html, .bar") || getComputedStyle(it).overflowX === "auto")
    .filter((it) => it.scrollWidth > it.clientWidth)
    .map((it) => `${it.localName}.${it.className}`);
}

browserTest("Every page of an empty site is accessible at every size", async (visit) => {
  const page = await visit.context.newPage();
  for (const path of [...SITE_PAGES, "/nowhere"]) {
    await page.goto(path);
    await inspect(page, path);
  }
}, { expectedErrors: /404.*\/nowhere/ });

browserTest("Every page of a full site is accessible at every size", async (visit) => {
  await fillBoard(visit.site, [50, 60, 70]);
  const client = visit.site.client();
  const { player } = await winWith(client, 1_234_567);
  await client.ok("PATCH", "/api/player", { name: WIDEST_NAME });
  for (const { game, mode } of PLAYABLES) await client.start(game, mode);
  const rival = await namedPlayer(visit.site, WIDEST_NAME);
  await beat(client, rival, RATED);
  await beat(rival, client, RATED);
  await begin(client, rival, { ...RATED, listed: true });
  await invite(rival, { listed: true });
  await invite(rival, { opponent: player.id });
  await settledAt(visit.site, 1900, player.id);
  const { run } = await scoreSnake(client, "fast", 10);
  const race = await scoreSnake(rival, "fast", 1_234_567, { rival: run });
  const sealed = await scoreSnake(rival, "daily", 50);
  await scoreSnake(client, "daily", 40);
  await winWith(await botOf(client, WIDEST_NAME), 1_234_567);
  await visit.signIn(client);
  const page = await visit.context.newPage();
  const paths = [`/players/${player.id}`, `/match/new?opponent=${rival.id}`, "/account", "/api"];
  const runs = [run, race.run, sealed.run].map((id) => `/run/${id}`);
  for (const path of [...SITE_PAGES, ...paths, ...runs, "/embed/leaderboard?who=bots"]) {
    await page.goto(path);
    await inspect(page, path);
  }
});

browserTest("Gomoku's analysis board and puzzles are accessible at every size", async (visit) => {
  const moves = "h8h9g8i9f8a1e8d8i8";
  const page = await visit.open(`/play/gomoku/analysis#moves=${moves}&black=${WIDEST_NAME}&at=4`);
  await page.getByRole("button", { name: "Try it from here" }).waitFor();
  await inspect(page, "review");
  await press(page, "Open");
  await inspect(page, "opening a record");
  await page.goto("/play/gomoku?mode=puzzles");
  await press(page, "Play");
  await see(page, "Win in 3");
  await inspect(page, "puzzles");
});

for (const playable of PLAYABLES) {
  browserTest(`Every screen of ${playable.game} is accessible at every size`, async (visit) => {
    await inspect((await openMode(visit, playable)).page, "start");
    await saveBeforeEnd(visit, playable);
    await (await visit.client()).ok("PATCH", "/api/player", { name: WIDEST_NAME });
    const tab = await openMode(visit, playable);
    const { page } = tab;
    await inspect(page, "pause");
    await tab.proceed();
    await inspect(page, "play");
    await page.evaluate(() => document.querySelector<HTMLElement>(":focus")?.blur());
    await playToEnd(tab, playable);
    await see(page, "Your name");
    await inspect(page, "end");
    await page.getByRole("link", { name: "Watch replay" }).click();
    await page.getByRole("slider").waitFor();
    await inspect(page, "replay");
  });
}
