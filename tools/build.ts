import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Clip, clipOf, recordedClipUrl } from "@/core/clip.ts";
import type { GameListing, ModeListing } from "@/core/listing.ts";
import { GAMES } from "@/game/catalog.ts";
import { build, writeCompressed } from "@/host/build.ts";
import { decodeLog, readGolden } from "@/tests/support/golden.ts";
import { writeDisplayFont } from "./display_font.ts";

/** A minute of the quickest game. A title screen is seldom up for longer. */
const RECORDED_STEPS = 6000;

const root = fileURLToPath(new URL("..", import.meta.url));
const assets: Record<string, string> = {
  "site.css": "components/site_page.css",
  "embed.css": "components/embed/embed.css",
  "embed.js": "client/live/embed.ts",
};

mkdirSync(`${root}static/pictures`, { recursive: true });
for (const { id, versus } of GAMES) {
  copyFileSync(`${root}game/${id}/picture.webp`, `${root}static/pictures/${id}.webp`);
  copyFileSync(`${root}game/${id}/emblem.svg`, `${root}static/pictures/${id}.svg`);
  assets[`${id}.css`] = `game/${id}/ui/style.css`;
  if (versus) assets[`${id}_versus.css`] = `game/${id}/ui/versus.css`;
  const worker = `game/${id}/ui/worker.ts`;
  if (existsSync(root + worker)) assets[`${id}_worker.js`] = worker;
}

await writeDisplayFont(`${root}static/generated`);
const gamePages = GAMES.flatMap(({ id, pages = [] }) =>
  [id, ...pages.map((page) => `${id}/${page.id}`)].map((path) => `/play/${path}`)
);
await build(root, {
  assets,
  offlinePages: ["/offline", ...gamePages],
  offlineIslands: ["Play", "GamePage", "DeviceSaves"].map((name) => `./islands/${name}.tsx`),
});

// These come after the build, so that no browser keeps them for offline use.
for (const game of GAMES) {
  copyFileSync(`${root}game/${game.id}/preview.jpg`, `${root}static/build/${game.id}.jpg`);
  for (const mode of game.modes) {
    const clip = recordedClip(game, mode);
    const path = `${root}static${recordedClipUrl(game.id, mode.id)}`;
    if (clip) await writeCompressed(path, JSON.stringify(clip));
  }
}

/** A mode's best recorded run, for its title screen and for the home page of a new arcade. */
function recordedClip({ id: game }: GameListing, mode: ModeListing): Clip | undefined {
  const [best] = readGolden(game).filter((run) => run.mode === mode.id).sort((a, b) =>
    b.result.score - a.result.score || b.result.steps - a.result.steps
  );
  const log = best && decodeLog(best.log);
  return log && clipOf(mode, { ...best, game, steps: best.result.steps }, log, RECORDED_STEPS);
}
