#!/usr/bin/env node
import process from "node:process";
import { fileURLToPath } from "node:url";
import { BUNDLE_FLAGS, launch } from "../dist/launch.mjs";

const file = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

await launch({
  // The Dockerfile runs this on Deno. On Node it takes the binary that came with the package, since
  // the `deno` package's own command does not pass signals on.
  deno: globalThis.Deno?.execPath() ?? (await import("deno/install_api.cjs")).default.runInstall(),
  root: file(""),
  server: () => file("server.mjs"),
  admin: [...BUNDLE_FLAGS, file("admin.mjs")],
  bot: [...BUNDLE_FLAGS, file("bot.mjs")],
}, process.argv.slice(2));
