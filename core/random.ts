/** 128 random bits as 32 hexadecimal digits. */
export type Seed = string;

/** The generator's state. It lives in the game's state, so a save carries it. */
export type Random = number[];

const WORDS = 2 ** 32;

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

/** Draws an integer from `min` to `max`, both included, of at most 2³² choices. */
export function randomInt(random: Random, min: number, max: number): number {
  const choices = max - min + 1;
  if (!(choices >= 1 && choices <= WORDS)) throw new RangeError(`Cannot draw ${min} to ${max}.`);
  // The words beyond a whole number of rounds would favour the first choices.
  const fairWords = WORDS - WORDS % choices;
  let word = nextWord(random);
  while (word >= fairWords) word = nextWord(random);
  return min + word % choices;
}

/** A step of xoroshiro128+, on the high and low halves of its two numbers. */
function nextWord(random: Random): number {
  const [high, low, otherHigh, otherLow] = random;
  const mixedHigh = high ^ otherHigh;
  const mixedLow = low ^ otherLow;
  random[0] = high << 24 ^ low >>> 8 ^ mixedHigh ^ (mixedHigh << 16 | mixedLow >>> 16);
  random[1] = low << 24 ^ high >>> 8 ^ mixedLow ^ mixedLow << 16;
  random[2] = mixedLow << 5 ^ mixedHigh >>> 27;
  random[3] = mixedHigh << 5 ^ mixedLow >>> 27;
  return (low + otherLow | 0) + WORDS / 2;
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, 0, items.length - 1)];
}
