import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** 128 random bits as 32 hexadecimal digits. */
export type Seed = string;

/** The generator's state. It lives in the game's state, so a save carries it. */
export type Random = number[];

/** `source` is `crypto`. The caller passes it in, because core/ uses no globals of its own. */
export function drawSeed(
  source: { getRandomValues(words: Uint32Array<ArrayBuffer>): Uint32Array },
): Seed {
  const words = source.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}

export function seedRandom(seed: Seed): Random {
  return [0, 8, 16, 24].map((start) => parseInt(seed.slice(start, start + 8), 16) | 0);
}

/** Draws an integer from `min` to `max`, both included. */
export function randomInt(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random);
  const drawn = uniformInt(generator, min, max);
  random.splice(0, random.length, ...generator.getState());
  return drawn;
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, 0, items.length - 1)];
}
