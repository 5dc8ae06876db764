import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Clip, clipOf } from "@/core/clip.ts";
import { GAMES } from "@/game/catalog.ts";
import { build } from "@/host/build.ts";
import { findMode } from "@/server/games.ts";
import { decodeLog, readGolden } from "@/tests/support/golden.ts";
import { writeDisplayFont } from "./display_font.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const assets: Record<string, string> = { "site.css": "components/site_page.css" };

mkdirSync(`${root}static/pictures`, { recursive: true });
for (const { id } of GAMES) {
  copyFileSync(`${root}game/${id}/picture.webp`, `${root}static/pictures/${id}.webp`);
  assets[`${id}.css`] = `game/${id}/ui/style.css`;
  const worker = `game/${id}/ui/worker.ts`;
  if (existsSync(root + worker)) assets[`${id}_worker.js`] = worker;
}

await writeDisplayFont(`${root}static/generated`);
await build(root, { assets, offlinePages: ["/offline", ...GAMES.map(({ id }) => `/play/${id}`)] });

// These come after the build, so that no browser keeps them for offline use.
for (const { id } of GAMES) {
  copyFileSync(`${root}game/${id}/preview.jpg`, `${root}static/build/${id}.jpg`);
}
writeFileSync(`${root}static/build/demo.json`, JSON.stringify(demoClip(GAMES[0].id)));

/** What the home page plays until a player has set a score: the game's longest recorded run. */
function demoClip(game: string): Clip {
  const [longest] = readGolden(game).sort((a, b) => b.result.steps - a.result.steps);
  const run = { ...longest, game, steps: longest.result.steps };
  return clipOf(findMode(game, longest.mode), run, decodeLog(longest.log));
}
