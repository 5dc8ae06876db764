import type { Locator } from "playwright-core";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { ChildServer } from "./child_server.ts";
import { type Figure, percentile } from "./figure.ts";
import { recordLongestRun, seedRunners } from "./recording.ts";

const SEEKS = 100;
const TARGET = { unit: "ms", goal: { atMost: 100 } };

/** How soon the replay page answers its seek bar in a two-hour run. */
export async function* seek(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using server = await ChildServer.start(site);
  const longestRun = recordLongestRun();
  const [{ token, run }] = await seedRunners(site.arcade.db, 1, longestRun.slice(0, -1));
  const { from, inputs } = longestRun[longestRun.length - 1];
  await server.send("POST", "/api/leaderboard", token, { run, from, inputs });

  await using browser = await launchChromium();
  await using page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${server.origin}/replay/${run}`);
  const slider = page.getByRole("slider", { name: "Position" });
  const early = await slider.evaluate(timeSeek, 0.99);
  yield { name: "to the end on opening, first frame", value: early.answeredMs, ...TARGET };
  // Keyframes have to be built before this one can arrive.
  const patience = { unit: "ms", goal: { atMost: 2000 } };
  yield { name: "to the end on opening, arrival", value: early.arrivedMs, ...patience };

  const timesMs = await timeSeeks(slider, SEEKS);
  yield { name: "anywhere, arrival, median", value: percentile(timesMs, 50), ...TARGET };
  yield { name: `anywhere, arrival, worst of ${SEEKS}`, value: Math.max(...timesMs), ...TARGET };
  yield server.peakMemory("serving the replay");
}

/** How long each of `count` seeks, all over the run, takes to arrive. */
export async function timeSeeks(slider: Locator, count: number): Promise<number[]> {
  const timesMs: number[] = [];
  for (let index = 0; index < count; index++) {
    timesMs.push((await slider.evaluate(timeSeek, index * Math.SQRT2 % 1)).arrivedMs);
  }
  return timesMs;
}

/** Runs in the page. Times the next drawn frame, and the first that shows the place asked for. */
export async function timeSeek(
  slider: HTMLInputElement,
  share: number,
): Promise<{ answeredMs: number; arrivedMs: number }> {
  const began = performance.now();
  // A task that is queued during a frame runs once that frame has been drawn.
  const nextFrame = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)))
    );
  slider.valueAsNumber = Math.round(share * Number(slider.max));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const answeredMs = await nextFrame();
  let arrivedMs = answeredMs;
  while (slider.ariaBusy === "true") arrivedMs = await nextFrame();
  return { answeredMs, arrivedMs };
}
