import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Installation } from "./launch.ts";

const file = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
const script = (path: string): string[] => ["--config", file("deno.json"), file(path)];

/** The programs of this checkout. The server is bundled at each start, so it is never stale. */
export const CHECKOUT: Installation = {
  deno: Deno.execPath(),
  root: file(""),
  server() {
    const bundle = file("dist/checkout/server.mjs");
    execFileSync(Deno.execPath(), ["run", "-A", ...script("tools/server_bundle.ts"), bundle]);
    return bundle;
  },
  admin: script("cli/admin.ts"),
  bot: script("cli/bot.ts"),
};
