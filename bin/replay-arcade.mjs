#!/usr/bin/env node
import process from "node:process";
import { fileURLToPath } from "node:url";
import denoInstaller from "deno/install_api.cjs";
import { launch } from "../dist/launch.mjs";

const file = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

await launch({
  // The binary itself, since the `deno` package's own command does not pass signals on.
  deno: denoInstaller.runInstall(),
  // The bundles are complete, and the folder where this is run may be some other project's.
  denoFlags: ["--no-config", "--no-lock", "--no-npm", "--no-remote"],
  server: file("server.mjs"),
  admin: file("admin.mjs"),
  bot: file("bot.mjs"),
}, process.argv.slice(2));
