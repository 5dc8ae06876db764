// Fits the weights of engine/policy.ts to the moves that the search chose.
import type { Random } from "@/core/random.ts";
import {
  CROSSING_FEATURES,
  listCrossings,
  POLICY_SCALE,
  SHORTLIST_GAP,
} from "@/game/gomoku/engine/policy.ts";
import { descend, TermWeights, Weights } from "./descent.ts";
import type { Game } from "./games.ts";
import { type Lesson, lessonsOf, rowsOf } from "./samples.ts";

export function trainPolicy(
  games: Game[],
  random: Random,
): Record<"moves" | "crossings", number[]> {
  const moves = trainMoves(games, random);
  const crossings = trainCrossings(games, moves, random);
  return { moves: moves.rounded(POLICY_SCALE), crossings: crossings.rounded(POLICY_SCALE) };
}

function collect<Sample>(games: Game[], sampleOf: (lesson: Lesson) => Sample[]): Sample[] {
  return games.flatMap((game) =>
    Array.from(lessonsOf(game), (lesson) => lesson.choice.length > 0 ? sampleOf(lesson) : []).flat()
  );
}

/** Turns the first `count` logits into their gradients, with the first as right. Returns the loss. */
function softmaxError(logits: Float64Array, count: number): number {
  let total = 0;
  for (let move = 0; move < count; move++) total += logits[move] = Math.exp(logits[move]);
  for (let move = 0; move < count; move++) logits[move] /= total;
  return -Math.log(logits[0]--);
}

const logits = new Float64Array(1024);

function trainMoves(games: Game[], random: Random): TermWeights {
  // Each move's two weights.
  const samples = collect(games, ({ choice, underThreat }) => {
    const places = new Uint16Array(2 * choice.length);
    choice.forEach((cell, move) =>
      rowsOf(cell).forEach((row, side) => places[2 * move + side] = row * 2 + Number(underThreat))
    );
    return [places];
  });
  const weights = new TermWeights(2, 0.03);
  const loss = descend(samples, 2, random, [weights], (places) => {
    const count = places.length / 2;
    for (let move = 0; move < count; move++) {
      logits[move] = weights.rows[places[2 * move]] + weights.rows[places[2 * move + 1]];
    }
    const loss = softmaxError(logits, count);
    for (let at = 0; at < places.length; at++) weights.rowGradient[places[at]] += logits[at >> 1];
    return loss;
  });
  console.log(`Moves: ${samples.length} choices, cross-entropy ${loss.toFixed(3)}`);
  return weights;
}

/** Only a quiet position's shortlist is weighed by its crossings. */
function trainCrossings(games: Game[], moves: TermWeights, random: Random): Weights {
  const list = new Int32Array(1 << 14);
  const samples = collect(games, ({ choice, underThreat }) => {
    if (underThreat) return [];
    const priors = choice.map((cell) =>
      rowsOf(cell).reduce((sum, row) => sum + moves.rows[row * 2], 0)
    );
    const least = Math.max(...priors) - SHORTLIST_GAP / POLICY_SCALE;
    if (priors[0] < least) return [];
    let end = 0;
    const ends = choice.filter((_, move) => priors[move] >= least)
      .map((cell) => end += listCrossings(cell, list.subarray(end)));
    const features = new Uint16Array(list.subarray(0, end));
    return [{ priors: priors.filter((prior) => prior >= least), ends, features }];
  });
  const weights = new Weights(CROSSING_FEATURES, 0.015);
  const loss = descend(samples, 2, random, [weights], ({ priors, ends, features }) => {
    for (let move = 0, at = 0; move < ends.length; move++) {
      for (logits[move] = priors[move]; at < ends[move]; at++) {
        logits[move] += weights.values[features[at]];
      }
    }
    const loss = softmaxError(logits, ends.length);
    for (let move = 0, at = 0; move < ends.length; move++) {
      for (; at < ends[move]; at++) weights.gradient[features[at]] += logits[move];
    }
    return loss;
  });
  console.log(`Crossings: ${samples.length} choices, cross-entropy ${loss.toFixed(3)}`);
  return weights;
}
