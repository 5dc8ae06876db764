import type { Browser, Request } from "playwright-core";
import type { Mode } from "@/core/mode.ts";
import { ARCADE_MODES } from "@/game/aircraft/rules/arcade/rules.ts";
import { GAMES } from "@/game/catalog.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import type { Figure } from "./figure.ts";

const GOAL_KB = 45;
/** Arcade brings five backdrops, five bosses and its music. */
const SHOOTER_GOAL_KB = 50;
const SHOOTER_MODES: Mode[] = Object.values(ARCADE_MODES);

/** What a first visit downloads, headers included, from opening a mode until it is in play. */
export async function* weight(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const game of GAMES) {
    for (const mode of game.modes) {
      const bytes = await bytesToPlay(browser, `${site.listen()}/play/${game.id}?mode=${mode.id}`);
      const name = `${game.id}/${mode.id}, before play starts`;
      const atMost = SHOOTER_MODES.includes(mode.rules) ? SHOOTER_GOAL_KB : GOAL_KB;
      yield { name, value: bytes / 1000, unit: "kB", goal: { atMost } };
    }
  }
}

async function bytesToPlay(browser: Browser, url: string): Promise<number> {
  await using page = await browser.newPage({ serviceWorkers: "block" });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("[data-screen=playing]").waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}
