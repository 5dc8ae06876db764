import { fileURLToPath } from "node:url";
import { GAMES } from "@/game/catalog.ts";
import { build } from "@/host/build.ts";

await build(fileURLToPath(new URL("..", import.meta.url)), {
  assets: {
    "site.css": "styles/site_pages.css",
    "play.css": "styles/play_pages.css",
    "gomoku_worker.js": "client/gomoku/worker.ts",
  },
  offlinePages: ["/offline", ...GAMES.map(({ id }) => `/play/${id}`)],
});
