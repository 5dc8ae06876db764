import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GAMES } from "@/game/catalog.ts";
import { build } from "@/host/build.ts";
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
