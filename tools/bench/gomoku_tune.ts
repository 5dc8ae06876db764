// Fits the engine's weights to games from gomoku_selfplay.ts, and rewrites weights.ts:
// deno run -A tools/bench/gomoku_tune.ts <games.jsonl>...
import { randomInt, seedRandom } from "@/core/random.ts";
import { Grid } from "@/game/gomoku/engine/grid.ts";
import { movesOf } from "@/game/gomoku/engine/moves.ts";
import { LONE_FOUR, MAKES_FIVE, TERMS } from "@/game/gomoku/engine/profiles.ts";
import {
  SCORE_PER_LOGIT,
  WEIGHTS_PER_SCORE,
  WIN_SCORE,
  winChance,
} from "@/game/gomoku/engine/scores.ts";
import { FIVE } from "@/game/gomoku/engine/shapes.ts";
import { staticResult, winByFours } from "@/game/gomoku/engine/tactics.ts";
import { WEIGHTS } from "@/game/gomoku/engine/weights.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import type { Game } from "./gomoku_selfplay.ts";

const TERM_COUNT = WEIGHTS.mover.length;
const MOVE_WEIGHT_PER_LOGIT = 100;
/** How much of a position's target comes from later in the game, the rest from its own search. */
const HINDSIGHT = 0.8;
const BATCH = 64;

/** Each term's count for the mover, then minus that for the waiter, then 1 for the tempo. */
interface Valued {
  counts: Int16Array;
  chance: number;
}

/** Each move's two profiles, the mover's first. The move that the search chose leads. */
type Chosen = Uint16Array;

function termCounts(grid: Grid): Int16Array {
  const counts = new Int16Array(2 * TERM_COUNT + 1);
  for (const cell of grid.cells) {
    const slot = cell * 2 + grid.side;
    for (const term of TERMS[grid.profiles[slot]]) counts[term] += 1;
    for (const term of TERMS[grid.profiles[slot ^ 1]]) counts[TERM_COUNT + term] -= 1;
  }
  counts[2 * TERM_COUNT] = 1;
  return counts;
}

function choiceOf(grid: Grid, chosen: number): Chosen {
  const cells = [chosen, ...movesOf(grid).filter((cell) => cell !== chosen)];
  const slots = cells.flatMap((cell) => [cell * 2 + grid.side, cell * 2 + (grid.side ^ 1)]);
  return Uint16Array.from(slots, (slot) => grid.profiles[slot]);
}

/** Walks back through a game, leaving out what the search settles without the weights. */
function collect(game: Game, valued: Valued[], chosen: Chosen[]): void {
  const grid = new Grid({ size: game.size, moves: [] });
  for (const point of game.moves) grid.play(grid.cells[point]);
  let chance = 1 - winChance(game.scores[game.scores.length - 1]);
  for (const [back, score] of game.scores.toReversed().entries()) {
    grid.undo();
    const weight = Math.abs(score) >= WIN_SCORE ? 0 : HINDSIGHT;
    chance = weight * (1 - chance) + (1 - weight) * winChance(score);
    if (
      grid.count(MAKES_FIVE, grid.side ^ 1) || staticResult(grid, 0) ||
      winByFours(grid, 0, LONE_FOUR)
    ) {
      continue;
    }
    valued.push({ counts: termCounts(grid), chance });
    const move = game.moves[game.moves.length - 1 - back];
    if (score > -WIN_SCORE) chosen.push(choiceOf(grid, grid.cells[move]));
  }
}

/** Logistic regression on the chance of winning. */
function addValueSlope({ counts, chance }: Valued, weights: number[], slope: Float64Array): void {
  let sum = 0;
  for (let term = 0; term < counts.length; term++) sum += counts[term] * weights[term];
  const error = 1 / (1 + Math.exp(-sum / WEIGHTS_PER_SCORE / SCORE_PER_LOGIT)) - chance;
  for (let term = 0; term < counts.length; term++) slope[term] += error * counts[term];
}

/** Softmax regression on the move chosen. */
function addMoveSlope(profiles: Chosen, weights: number[], slope: Float64Array): void {
  const moveWeights = new Array<number>(profiles.length / 2).fill(0);
  profiles.forEach((profile, index) => {
    for (const term of TERMS[profile]) {
      moveWeights[index >> 1] += weights[(index & 1) * TERM_COUNT + term];
    }
  });
  const odds = moveWeights.map((weight) => Math.exp(weight / MOVE_WEIGHT_PER_LOGIT));
  const total = odds.reduce((sum, value) => sum + value);
  profiles.forEach((profile, index) => {
    const error = odds[index >> 1] / total - (index < 2 ? 1 : 0);
    for (const term of TERMS[profile]) slope[(index & 1) * TERM_COUNT + term] += error;
  });
}

/** Gradient descent in ever smaller steps, scaled to each weight's usual slope (RMSProp). */
function fit<Sample>(
  start: number[],
  samples: Sample[],
  addSlope: (sample: Sample, weights: number[], slope: Float64Array) => void,
  steps: number,
): number[] {
  const random = seedRandom(numberedSeed(0));
  const weights = [...start];
  const squares = new Float64Array(weights.length).fill(1);
  for (let step = 0; step < steps; step++) {
    const slope = new Float64Array(weights.length);
    const first = randomInt(random, 0, samples.length - 1);
    const spacing = randomInt(random, 1, samples.length - 1);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      addSlope(samples[(first + drawn * spacing) % samples.length], weights, slope);
    }
    const rate = 3 * (1 - step / steps) ** 2;
    slope.forEach((value, term) => {
      squares[term] += (value * value - squares[term]) / 100;
      weights[term] -= rate * value / Math.sqrt(squares[term] + 1e-3);
    });
  }
  return weights.map(Math.round);
}

const valued: Valued[] = [];
const chosen: Chosen[] = [];
for (const path of Deno.args) {
  const lines = (await Deno.readTextFile(path)).trim().split("\n");
  for (const line of lines) collect(JSON.parse(line), valued, chosen);
}
const values = fit(
  [...WEIGHTS.mover, ...WEIGHTS.waiter, WEIGHTS.tempo],
  valued,
  addValueSlope,
  60_000,
);
const moveWeights = fit([...WEIGHTS.attack, ...WEIGHTS.defence], chosen, addMoveSlope, 3000);

await Deno.writeTextFile(
  new URL("../../game/gomoku/engine/weights.ts", import.meta.url),
  `// Fitted to self-play by tools/bench/gomoku_tune.ts. A list has a weight for each shape, then one
// for each pair of shapes that cross on a point (see \`termsOf\`).
// deno-fmt-ignore
export const WEIGHTS = {
  /** What a free point is worth to the side to move, and to the other. */
  mover: ${formatWeights(values.slice(0, TERM_COUNT))},
  waiter: ${formatWeights(values.slice(TERM_COUNT, 2 * TERM_COUNT))},
  /** What it is worth to have the move. */
  tempo: ${values[2 * TERM_COUNT]},
  /** How much a move is recommended by the shapes that it makes, and by those that it prevents. */
  attack: ${formatWeights(moveWeights.slice(0, TERM_COUNT))},
  defence: ${formatWeights(moveWeights.slice(TERM_COUNT))},
};
`,
);
console.log(`Fitted to ${valued.length} positions`);

/** The shapes on one row, and the pairs as a triangle. */
function formatWeights(weights: number[]): string {
  const rows = [weights.splice(0, FIVE)];
  while (weights.length > 0) rows.push(weights.splice(0, rows.length));
  return `[\n${rows.map((row) => `    ${row.join(", ")},\n`).join("")}  ]`;
}
