// A match is judged by pairs of games, one with each colour, since an opening favours one of them.

export interface Estimate {
  /** From 0 to 1. */
  score: number;
  /** Half the width of the 95% interval. Null if there are too few pairs to tell. */
  margin: number | null;
}

/** Each error of the stopping rule has this chance. */
const ERROR_RATE = 0.05;
/** The variance of fewer pairs cannot be trusted. */
const LEAST_PAIRS = 20;

function meanAndVariance(pairs: number[]): [mean: number, variance: number] {
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  const squares = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0);
  return [mean, squares / Math.max(1, pairs.length - 1)];
}

/** `pairs` holds each pair's score, from 0 to 1. */
export function estimate(pairs: number[]): Estimate {
  const [score, variance] = meanAndVariance(pairs);
  return {
    score,
    margin: pairs.length < LEAST_PAIRS ? null : 1.96 * Math.sqrt(variance / pairs.length),
  };
}

/** A sequential probability ratio test: which of two scores the pairs show, or null for now. */
export function decide(pairs: number[], low: number, high: number): number | null {
  if (pairs.length < LEAST_PAIRS) return null;
  const [mean, variance] = meanAndVariance(pairs);
  const logRatio = pairs.length * (high - low) * (2 * mean - low - high) / (2 * variance);
  const bound = Math.log((1 - ERROR_RATE) / ERROR_RATE);
  return logRatio >= bound ? high : logRatio <= -bound ? low : null;
}
