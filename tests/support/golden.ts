// A released mode's results never change. Each game's golden.json holds logs that show it.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import type { ModeInfo } from "@/core/listing.ts";
import { checkedScore, type Input, type Mode, type Options, type Outcome } from "@/core/mode.ts";
import type { Seed } from "@/core/random.ts";
import { outcomeOf, startRun, stepThrough } from "@/core/run.ts";

/** What a log leads to. It says nothing of the state's shape, which is free to change. */
export interface GoldenResult {
  outcome: Outcome | null;
  score: number;
  ranked: boolean;
  steps: number;
  playMs: number;
  /** A hash of the score after every step. */
  scores: string;
}

export interface GoldenRun {
  mode: string;
  options: Options;
  seed: Seed;
  result: GoldenResult;
  /** The inputs as JSON, compressed with Brotli, in base64. */
  log: string;
}

function fileOf(game: string): URL {
  return new URL(`../../game/${game}/golden.json`, import.meta.url);
}

export function readGolden(game: string): GoldenRun[] {
  return existsSync(fileOf(game)) ? JSON.parse(readFileSync(fileOf(game), "utf8")) : [];
}

export function writeGolden(game: string, runs: GoldenRun[]): void {
  writeFileSync(fileOf(game), `${JSON.stringify(runs, null, 2)}\n`);
}

export function encodeLog(inputs: Input[]): string {
  return brotliCompressSync(JSON.stringify(inputs)).toString("base64");
}

export function decodeLog(log: string): Input[] {
  return JSON.parse(brotliDecompressSync(Buffer.from(log, "base64")).toString());
}

export function resultOf(rules: Mode, seed: Seed, options: Options, inputs: Input[]): GoldenResult {
  const progress = startRun(rules, seed, options);
  const scores = Array.from(
    stepThrough(rules, progress, inputs),
    () => checkedScore(rules, progress.state),
  );
  const { state, steps, playMs } = progress;
  return {
    outcome: outcomeOf(rules, progress),
    score: rules.score(state),
    ranked: rules.ranked?.(state) ?? false,
    steps,
    playMs,
    scores: createHash("sha1").update(scores.join()).digest("hex").slice(0, 12),
  };
}

/** The options of further runs, after which `runs` would cover every choice of every option. */
export function missingOptions(
  { options = [] }: Pick<ModeInfo, "options">,
  runs: GoldenRun[],
): Options[] {
  // A run from before an option existed was played with its default.
  const missing = options.map(({ id, choices }) =>
    choices.filter(({ value }) =>
      !runs.some((run) => (run.options[id] ?? choices[0].value) === value)
    )
  );
  const length = Math.max(runs.length > 0 ? 0 : 1, ...missing.map((choices) => choices.length));
  return Array.from({ length }, (_, run) =>
    Object.fromEntries(
      options.map(({ id, choices }, option) => [id, (missing[option][run] ?? choices[0]).value]),
    ));
}
