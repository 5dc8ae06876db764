/** The score of a five on the board. A win `n` plies away scores `n` less. */
export const FIVE_SCORE = 30_000;

/** A score this far from zero, or further, is a proved result. */
export const WIN_SCORE = 29_000;

export const INFINITE = FIVE_SCORE + 1;

/** The score that multiplies the odds of winning by e. */
export const SCORE_PER_LOGIT = 200;

/** The weights are finer than the score, since hundreds of them add up to it. */
export const WEIGHTS_PER_SCORE = 8;

/** From 0 to 1, for the side whose score it is. */
export function winChance(score: number): number {
  if (Math.abs(score) >= WIN_SCORE) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}
