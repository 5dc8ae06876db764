import { join } from "node:path";
import type { Page } from "playwright-core";
import { FRAME_MS, frameTimes, timeFrames } from "./frame_timer.ts";

/** The part of Radius Raid's one global that is used here. */
declare const $: {
  hero: { life: number };
  level: { current: number; kills: number; killsToLevel: number };
  updateLevel(): void;
  updateDelta(): void;
  reset(): void;
  setState(state: string): void;
  dt: number;
};

/** Nothing is sent there: every request is answered from the folder. */
const ORIGIN = "http://localhost";
/** As on our pages, these give `performance.now` its fine steps. */
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
/** Of 13. */
const LEVEL = 5;
/** A level begins with an empty field. */
const FILLING_FRAMES = 300;

/**
 * Plays Radius Raid (github.com/jackrugile/radius-raid-js13k) from a checkout in `folder`, with a
 * hero who cannot die and fires all around. Returns the milliseconds of script of each frame.
 */
export async function playPeer(page: Page, folder: string, frames: number): Promise<number[]> {
  await page.route("**/*", (route) => {
    const path = join(folder, new URL(route.request().url()).pathname);
    return route.fulfill({ path, headers: ISOLATION }).catch(() => route.abort());
  });
  const gestures = Array.from({ length: FILLING_FRAMES + frames }, (_, frame) => ({
    x: 400 + 200 * Math.cos(frame / 30),
    y: 300 + 200 * Math.sin(frame / 30),
    pressed: true,
  }));
  await timeFrames(page, "[data-playing] #cfg", gestures);
  await page.goto(`${ORIGIN}/index.html`);
  await page.evaluate(({ level, frameMs }) => {
    $.reset();
    while ($.level.current < level - 1) {
      $.level.kills = $.level.killsToLevel;
      $.updateLevel();
    }
    $.updateDelta = () => {
      $.dt = frameMs * 60 / 1000;
      $.hero.life = 1;
    };
    $.setState("play");
    document.body.dataset.playing = "";
  }, { level: LEVEL, frameMs: FRAME_MS });
  return (await frameTimes(page)).slice(FILLING_FRAMES);
}
