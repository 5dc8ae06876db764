// Gradient descent with Adam.
import { type Random, randomInt } from "@/core/random.ts";
import { sumTerms, TERM_COUNT, TERMS } from "@/game/gomoku/engine/terms.ts";

const BATCH = 512;
const WARM_UP_BATCHES = 50;
const DECAY = { mean: 0.9, square: 0.995 };
/** Keeps a weight that is seldom met from jumping. */
const LEAST_SPREAD = 0.1;

export class Weights {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;

  constructor(length: number, private readonly rate: number, first: () => number = () => 0) {
    this.values = new Float64Array(length).map(first);
    [this.gradient, this.#mean, this.#square] = [0, 1, 2].map(() => new Float64Array(length));
  }

  /** Moves against the gradient, and clears it. `pace` is from 0 to 1. */
  step(pace: number): void {
    const { values, gradient } = this;
    for (let at = 0; at < values.length; at++) {
      this.#mean[at] += (1 - DECAY.mean) * (gradient[at] - this.#mean[at]);
      this.#square[at] += (1 - DECAY.square) * (gradient[at] ** 2 - this.#square[at]);
      values[at] -= pace * this.rate * this.#mean[at] /
        (Math.sqrt(this.#square[at]) + LEAST_SPREAD);
    }
    gradient.fill(0);
  }

  /** As whole numbers, with 1 as `scale`. */
  rounded(scale: number): number[] {
    return Array.from(this.values, (value) => Math.round(value * scale) + 0);
  }
}

/** `width` weights for each term, which a model reads and corrects by row. */
export class TermWeights extends Weights {
  readonly rows: Float64Array;
  readonly rowGradient: Float64Array;

  constructor(private readonly width: number, rate: number, first?: () => number) {
    super(TERM_COUNT * width, rate, first);
    this.rowGradient = new Float64Array(TERMS.length * width);
    this.rows = sumTerms(this.values, width, new Float64Array(TERMS.length * width));
  }

  override step(pace: number): void {
    const { width, gradient, rowGradient } = this;
    TERMS.forEach((terms, row) => {
      if (rowGradient[row * width] === 0 && rowGradient[row * width + 1] === 0) return;
      for (const term of terms) {
        for (let at = 0; at < width; at++) {
          gradient[term * width + at] += rowGradient[row * width + at];
        }
      }
    });
    rowGradient.fill(0);
    super.step(pace);
    sumTerms(this.values, width, this.rows);
  }
}

/** `learn` adds one sample's gradient to `weights`, and returns its loss. Returns the last epoch's mean. */
export function descend<Sample>(
  samples: Sample[],
  epochs: number,
  random: Random,
  weights: Weights[],
  learn: (sample: Sample) => number,
): number {
  const batches = Math.floor(epochs * samples.length / BATCH);
  let seen = 0;
  let loss = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    // A large prime stride visits every sample once, far from its game's others.
    const stride = 1_000_003;
    const first = randomInt(random, 0, samples.length - 1);
    loss = 0;
    for (let index = 0; index < samples.length; index++) {
      loss += learn(samples[(first + index * stride) % samples.length]);
      if (++seen % BATCH > 0) continue;
      const batch = seen / BATCH;
      for (const set of weights) {
        set.step(Math.min(1, batch / WARM_UP_BATCHES) * (1 - batch / batches));
      }
    }
  }
  return loss / samples.length;
}
