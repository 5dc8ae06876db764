// A Gomocup engine that takes the first free point. Its argument says how it misbehaves.
import process from "node:process";
import { createInterface } from "node:readline";

const [manner] = Deno.args;
const taken = new Set<string>();
let block = "";

function free(): string {
  for (let point = 0;; point++) {
    const text = `${point % 15},${Math.floor(point / 15)}`;
    if (taken.has(text)) continue;
    taken.add(text);
    return text;
  }
}

function move(): string {
  if (manner === "crashes" && taken.size > 4) Deno.exit(1);
  return manner === "cheats" && taken.size > 0 ? [...taken][0] : free();
}

function open(): string {
  if (!["swaps", "adds", "stays"].includes(manner)) return "UNKNOWN command";
  if (taken.size === 0) return `${free()} ${free()} ${free()}`;
  return manner === "swaps" ? "SWAP" : manner === "adds" ? `${free()} ${free()}` : free();
}

if (Deno.env.has("REPLAY_ARCADE_TOKEN")) Deno.exit(1);
for await (const line of createInterface({ input: process.stdin })) {
  const [command] = line.split(" ");
  const point = line.match(/\d+,\d+/)?.[0];
  if (point) taken.add(point);
  if (command === "START" || command.endsWith("BOARD")) taken.clear();
  if (command.endsWith("BOARD")) block = command;
  if (command === "START") console.log("OK");
  if (command === "BEGIN" || command === "TURN") console.log(move());
  if (command === "DONE") console.log(block === "BOARD" ? move() : open());
}
