import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tools/chromium.ts";
import { type Figure, percentile } from "./figure.ts";
import { perform } from "./perform.ts";
import { SCENES } from "./scenes.ts";

const FRAMES = 900;
const VIEWPORT = { width: 1280, height: 800 };

/** Script time per frame (rules, journal, sound and drawing calls) in each game's busy scene. */
export async function* frame(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const scene of SCENES) {
    await using page = await browser.newPage({ viewport: VIEWPORT });
    const times = await perform(site, page, scene, (_state, frames) => frames === FRAMES);
    for (const [label, percent, atMost] of [["median", 50, 0.4], ["p99", 99, 4]] as const) {
      const value = percentile(times, percent);
      yield { name: `${scene.title}, ${label}`, value, unit: "ms", goal: { atMost } };
    }
  }
}
