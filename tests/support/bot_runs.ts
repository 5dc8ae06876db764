import { hash } from "node:crypto";
import type { Bot } from "@/core/bot.ts";
import type { Mode, Options, Outcome } from "@/core/mode.ts";
import type { Seed } from "@/core/random.ts";
import { advance, logMove, outcomeOf, type Progress, startRun } from "@/core/run.ts";

export interface Played<State> {
  progress: Progress<State>;
  inputs: number[][];
  outcome: Outcome | null;
}

/** Lets `bot` play on from `progress` until the run ends or `stop` says so, and logs its moves. */
export function playWithBot<State>(
  mode: Mode<State>,
  progress: Progress<State>,
  bot: Bot<State>,
  stop: (progress: Progress<State>) => boolean = () => false,
): Played<State> {
  const inputs: number[][] = [];
  while (!outcomeOf(mode, progress) && !stop(progress)) {
    const move = bot(progress.state);
    advance(mode, progress, move);
    logMove(mode, inputs, move);
  }
  return { progress, inputs, outcome: outcomeOf(mode, progress) };
}

export function playRun<State>(
  mode: Mode<State>,
  seed: Seed,
  bot: Bot<State>,
  options: Options = {},
): Played<State> {
  return playWithBot(mode, startRun(mode, seed, options), bot);
}

/** A well-mixed seed for each number, so that tests and benchmarks can be repeated. */
export function numberedSeed(number: number): Seed {
  return hash("md5", `${number}`);
}
