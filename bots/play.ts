import { hash } from "node:crypto";
import type { Mode, Move, Options, Outcome } from "@/game/mode.ts";
import type { Seed } from "@/game/random.ts";
import { advance, logMove, outcomeOf, type Progress, startRun } from "@/game/run.ts";

/** Picks the next move from what a player could see. It must not change the state. */
export type Bot<State> = (state: State) => Move;

export interface Played<State> {
  progress: Progress<State>;
  inputs: number[][];
  outcome: Outcome | null;
}

/** Lets `bot` play on from `progress` until the run ends or `stop` says so, and logs its moves. */
export function playOn<State>(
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
  return playOn(mode, startRun(mode, seed, options), bot);
}

/** A well-mixed seed for each number, so that tests and benchmarks can be repeated. */
export function numberedSeed(number: number): Seed {
  return hash("md5", `${number}`);
}
