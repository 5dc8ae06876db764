import type { Browser, Request } from "playwright-core";
import { GAMES } from "@/game/catalog.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tools/chromium.ts";
import type { Figure } from "./figure.ts";

/** What a first visit downloads, headers included, from opening a mode until it is in play. */
export async function* weight(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const game of GAMES) {
    for (const mode of game.modes) {
      const bytes = await bytesToPlay(browser, `${site.listen()}/play/${game.id}?mode=${mode.id}`);
      const name = `${game.id}/${mode.id}, before play starts`;
      yield { name, value: bytes / 1000, unit: "kB", goal: { atMost: 45 } };
    }
  }
}

async function bytesToPlay(browser: Browser, url: string): Promise<number> {
  await using page = await browser.newPage({ serviceWorkers: "block" });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.locator("[data-screen=playing]").waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}
