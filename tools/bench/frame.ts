import type { Browser } from "playwright-core";
import { TestArcade } from "@/tests/support/arcade.ts";
import { launchChromium } from "@/tests/support/chromium.ts";
import { type Figure, NUMBER, percentile } from "./figure.ts";
import { playPeer } from "./frame_peer.ts";
import { heapGrowth } from "./heap.ts";
import { playScene } from "./play_scene.ts";
import { type GameScene, SCENES } from "./scenes.ts";

const FRAMES = Number(Deno.env.get("BENCH_FRAMES") ?? 900);
/** Only the scenes whose titles match, and nothing else. */
const ONLY = Deno.env.get("BENCH_SCENE");
/** A checkout of Radius Raid, to measure in the same run. */
const PEER_FOLDER = Deno.env.get("BENCH_RADIUS_RAID");
/** Its median on the machine of docs/figures.md. */
const RECORDED_PEER_MS = 0.59;
const P99_GOAL_MS = 2;
const PAGE = { viewport: { width: 1280, height: 800 }, serviceWorkers: "block" } as const;

/** Script time per frame (rules, saving, sound and drawing calls) in each game's busy scene. */
export async function* frame(): AsyncIterable<Figure> {
  const scenes = chosenScenes();
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  const peerMs = await peerMedian(browser);
  const goals = [["median", 50, peerMs / 2], ["p99", 99, P99_GOAL_MS]] as const;
  for (const scene of scenes) {
    await using page = await browser.newPage(PAGE);
    const times = await playScene(site, page, scene, (_state, frames) => frames >= FRAMES);
    for (const [label, percent, atMost] of goals) {
      const value = percentile(times, percent);
      yield { name: `${scene.title}, ${label}`, value, unit: "ms", goal: { atMost } };
    }
  }
  if (!ONLY) yield await heapGrowth(site, browser);
}

function chosenScenes(): GameScene[] {
  const scenes = SCENES.filter(({ title }) => new RegExp(ONLY ?? "", "i").test(title));
  if (scenes.length > 0) return scenes;
  throw new Error(
    `No scene matches ${ONLY}. Known: ${SCENES.map(({ title }) => title).join("; ")}.`,
  );
}

async function peerMedian(browser: Browser): Promise<number> {
  if (!PEER_FOLDER) return RECORDED_PEER_MS;
  await using page = await browser.newPage(PAGE);
  const times = await playPeer(page, PEER_FOLDER, FRAMES);
  const [median, p99] = [percentile(times, 50), percentile(times, 99)];
  console.log(`  Radius Raid: median ${NUMBER.format(median)} ms, p99 ${NUMBER.format(p99)} ms`);
  return median;
}

/** What a ghost adds to a frame: each real-time scene on one seed, alone and as a race, by turns. */
export async function* ghost(): AsyncIterable<Figure> {
  await using site = await TestArcade.open();
  await using browser = await launchChromium();
  for (const scene of chosenScenes().filter(({ gesture }) => gesture)) {
    const times: number[][] = [[], []];
    for (const racing of [false, true, true, false]) {
      await using page = await browser.newPage(PAGE);
      site.repeatSeeds();
      const cut = (_state: unknown, frames: number): boolean => frames >= FRAMES / 2;
      times[Number(racing)].push(...await playScene(site, page, scene, cut, { racing }));
    }
    const [alone, racing] = times.map((frames) => percentile(frames, 50));
    const name = `${scene.title}, median of ${alone.toFixed(2)} ms, times`;
    yield { name, value: racing / alone, unit: "×", goal: { atMost: 1.3 } };
  }
}
