import { GAME_INFOS } from "@/server/games.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { type Figure, percentile } from "../figure.ts";
import { timeSeek, timeSeeks } from "../seek.ts";
import { recordedRunOf } from "./recorded_runs.ts";
import type { SeededSite } from "./seeded_site.ts";

const SEEKS = 15;

/** A new visitor's wait for each game's start screen, and for seeks in a replay of it. */
export async function* inBrowser(seeded: SeededSite): AsyncIterable<Figure> {
  const { server, recordings } = seeded;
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

    const recorded = recordedRunOf([recordings.longArcade, ...recordings.ranked], id);
    await page.goto(`${server.origin}/replay/${await seeded.finish(recorded)}`);
    const slider = page.getByRole("slider", { name: "Position" });
    const { arrivedMs } = await slider.evaluate(timeSeek, 0.99);
    const replay = `${recorded.id}, ${recorded.autosaves.at(-1)?.after.steps} steps`;
    yield { name: `${replay}: to the end on opening`, value: arrivedMs, ...within(2000) };
    const value = percentile(await timeSeeks(slider, SEEKS), 50);
    yield { name: `${replay}: seek, median`, value, ...within(100) };
  }
}
