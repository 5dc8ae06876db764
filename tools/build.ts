import { fileURLToPath } from "node:url";
import { build } from "@/host/build.ts";

await build(fileURLToPath(new URL("..", import.meta.url)), {
  app: "styles/app.css",
  gomoku_worker: "client/gomoku/worker.ts",
});
