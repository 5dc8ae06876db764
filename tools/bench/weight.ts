import type { Browser, Request } from "playwright-core";
import { GAMES } from "@/game/catalog.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import type { Figure } from "./figure.ts";

const GOAL_KB = 40;
const FIRST_MOMENTS_MS = 300;

/** What a first visit downloads, headers included, from opening a mode until it is in play. */
export async function* weight(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const game of GAMES) {
    for (const mode of game.modes) {
      const url = `${site.listen()}/play/${game.id}?mode=${mode.id}`;
      const [before, after] = await kilobytesAroundStart(browser, url);
      const name = `${game.id}/${mode.id}, before play (then ${after.toFixed(1)} kB more)`;
      yield { name, value: before, unit: "kB", goal: { atMost: GOAL_KB } };
    }
  }
}

/** What is asked for until play starts, and in its first moments. */
async function kilobytesAroundStart(browser: Browser, url: string): Promise<number[]> {
  await using page = await browser.newPage({ serviceWorkers: "block" });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(url);
  const start = await page.evaluateHandle(() => ({
    at: new Promise<number>((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector("[data-screen=playing]")) resolve(performance.now());
      }).observe(document.body, { subtree: true, attributeFilter: ["data-screen"] })
    ),
  }));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const startedAt = await start.evaluate(async ({ at }) => performance.timeOrigin + await at);
  await page.waitForTimeout(FIRST_MOMENTS_MS);
  const kilobytes = [0, 0];
  for (const request of [...requests]) {
    const { responseHeadersSize, responseBodySize } = await request.sizes();
    const isAfter = request.timing().startTime >= startedAt;
    kilobytes[Number(isAfter)] += (responseHeadersSize + responseBodySize) / 1000;
  }
  return kilobytes;
}
