import { fileURLToPath } from "node:url";
import { launch } from "./launch.ts";

const file = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

await launch({
  deno: Deno.execPath(),
  denoFlags: ["--config", file("deno.json")],
  server: file("main.ts"),
  admin: file("cli/admin.ts"),
  bot: file("cli/bot.ts"),
}, Deno.args);
