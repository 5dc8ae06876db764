// Our own engine thinks here, so that the bot goes on hearing the arcade meanwhile.
import { parentPort } from "node:worker_threads";
import { drawSeed, seedRandom } from "@/core/random.ts";
import { chooseInput } from "@/game/gomoku/engine/swap2.ts";
import type { Level } from "@/game/gomoku/rules/levels.ts";
import type { SeatedPosition } from "@/game/gomoku/rules/swap2.ts";

export interface Question {
  position: SeatedPosition;
  level: Level;
  /** By `Date.now`, so that the time which this thread takes to start counts too. */
  deadline: number;
}

const random = seedRandom(drawSeed(crypto));

parentPort?.on("message", ({ position, level, deadline }: Question) => {
  const shouldStop = (): boolean => Date.now() >= deadline;
  parentPort?.postMessage(chooseInput(position, level, random, { shouldStop }));
});
