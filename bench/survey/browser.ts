import { GAME_INFOS } from "@/server/games.ts";
import { launchChromium } from "@/tools/chromium.ts";
import { type Figure, percentile } from "../figure.ts";
import { timeSeek, timeSeeks } from "../seek.ts";
import { tapeOf } from "./tapes.ts";
import type { Town } from "./town.ts";

const SEEKS = 15;

/** A new visitor's wait for each game's start screen, and for seeks in a replay of it. */
export async function* inBrowser(town: Town): AsyncIterable<Figure> {
  const { server, tapes } = town;
  const within = (atMost: number) => ({ unit: "ms", goal: { atMost } });
  await using browser = await launchChromium();
  for (const { id } of GAME_INFOS) {
    await using page = await browser.newPage();
    await page.goto(`${server.origin}/play/${id}`, { waitUntil: "commit" });
    // Polled each frame: a locator waits longer and longer between its tries.
    const shown = await page.waitForFunction(() =>
      document.querySelector("#dialog-title") && performance.now()
    );
    yield { name: `${id}: start screen`, value: Number(await shown.jsonValue()), ...within(1000) };

    const tape = tapeOf([tapes.longArcade, ...tapes.ranked], id);
    await page.goto(`${server.origin}/replay/${await town.finish(tape)}`);
    const slider = page.getByRole("slider", { name: "Position" });
    const { arrivedMs } = await slider.evaluate(timeSeek, 0.99);
    const replay = `${tape.id}, ${tape.autosaves.at(-1)?.after.steps} steps`;
    yield { name: `${replay}: to the end on opening`, value: arrivedMs, ...within(2000) };
    const value = percentile(await timeSeeks(slider, SEEKS), 50);
    yield { name: `${replay}: seek, median`, value, ...within(100) };
  }
}
