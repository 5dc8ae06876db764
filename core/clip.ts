import type { ModeListing } from "./listing.ts";
import type { Options } from "./mode.ts";
import type { Seed } from "./random.ts";
import { unpack } from "./run.ts";

/** Keeps a clip light, however long its run. With a mouse this is about a minute. */
export const CLIP_INPUTS = 4000;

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
  log: number[][],
): Clip {
  const inputs = log.slice(0, CLIP_INPUTS);
  const logged = inputs.reduce((sum, input) => sum + unpack(rules, input).steps, 0);
  // A run's last input may outlast it.
  return { game, mode: { id, ui }, seed, options, inputs, steps: Math.min(logged, steps) };
}
