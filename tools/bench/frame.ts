import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { type Figure, percentile } from "./figure.ts";
import { heapGrowth } from "./heap.ts";
import { playScene } from "./play_scene.ts";
import { SCENES } from "./scenes.ts";

const FRAMES = 900;
const VIEWPORT = { width: 1280, height: 800 };

/** Script time per frame (rules, saving, sound and drawing calls) in each game's busy scene. */
export async function* frame(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const scene of SCENES) {
    await using page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    const times = await playScene(site, page, scene, (_state, frames) => frames === FRAMES);
    const goals = [["median", 50, scene.goals?.frameMs ?? 0.4], ["p99", 99, 4]] as const;
    for (const [label, percent, atMost] of goals) {
      const value = percentile(times, percent);
      yield { name: `${scene.title}, ${label}`, value, unit: "ms", goal: { atMost } };
    }
  }
  yield await heapGrowth(site, browser);
}

/** What a ghost adds to a frame: each real-time scene on one seed, alone and as a race, by turns. */
export async function* ghost(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const scene of SCENES.filter(({ gesture }) => gesture)) {
    const times: number[][] = [[], []];
    for (const racing of [false, true, true, false]) {
      await using page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
      site.repeatSeeds();
      const cut = (_state: unknown, frames: number): boolean => frames === FRAMES / 2;
      times[Number(racing)].push(...await playScene(site, page, scene, cut, { racing }));
    }
    const [alone, racing] = times.map((frames) => percentile(frames, 50));
    const name = `${scene.title}, median of ${alone.toFixed(2)} ms, times`;
    yield { name, value: racing / alone, unit: "×", goal: { atMost: 1.3 } };
  }
}
