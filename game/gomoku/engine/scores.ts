/** The score of a five on the board. A win `n` plies away scores `n` less. */
export const FIVE_SCORE = 30_000;

/** A score this far from zero, or further, is a proved result. */
export const WIN_SCORE = 29_000;

export const INFINITE = FIVE_SCORE + 1;

/** The score that multiplies the odds of winning by e. */
export const SCORE_PER_LOGIT = 200;

export function isProved(score: number): boolean {
  return Math.abs(score) >= WIN_SCORE;
}

/** From 0 to 1, for the side whose score it is. */
export function winChance(score: number): number {
  if (isProved(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}

/** How many stones the winner has still to place, for a proved score. */
export function stonesToFive(score: number): number {
  return Math.ceil((FIVE_SCORE - Math.abs(score)) / 2);
}
