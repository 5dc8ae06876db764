import type { ModeListing } from "./listing.ts";
import type { Input, Options } from "./mode.ts";
import type { Seed } from "./random.ts";
import { unpack } from "./run.ts";

/** These keep a clip quick to download and to play through, however long its run. */
export const CLIP_INPUTS = 4000;
const CLIP_STEPS = 18_000;

/** The beginning of a run, with all that it takes to show it. */
export interface Clip {
  game: string;
  mode: Pick<ModeListing, "id" | "ui">;
  seed: Seed;
  options: Options;
  inputs: number[][];
  steps: number;
}

export function clipOf(
  { id, ui, rules }: ModeListing,
  { game, seed, options, steps }: Pick<Clip, "game" | "seed" | "options" | "steps">,
  log: Input[],
  maxSteps: number = CLIP_STEPS,
): Clip {
  const inputs: number[][] = [];
  let logged = 0;
  for (const input of log.slice(0, CLIP_INPUTS)) {
    if (logged >= maxSteps) break;
    inputs.push([...input]);
    logged += unpack(rules, input).steps;
  }
  // A run's last input may outlast it.
  return { game, mode: { id, ui }, seed, options, inputs, steps: Math.min(logged, steps) };
}

/** Where the build puts a recording of each mode. */
export function recordedClipUrl(game: string, mode: string): string {
  return `/build/clip-${game}-${mode}.json`;
}
