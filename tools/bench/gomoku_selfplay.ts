// Games for gomoku_tune.ts, one a line:
// deno run tools/bench/gomoku_selfplay.ts <first seed> <games> <nodes>
import { type Random, randomInt, seedRandom } from "@/core/random.ts";
import { WIN_SCORE } from "@/game/gomoku/engine/scores.ts";
import { think } from "@/game/gomoku/engine/think.ts";
import { TranspositionTable } from "@/game/gomoku/engine/transposition_table.ts";
import { isFree, type Position } from "@/game/gomoku/rules/board.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";

const SIZE = 15;
const LONGEST_GAME = 120;
/** An opening that scores more for either side teaches little. */
const FAIR_SCORE = 250;

export interface Game extends Position {
  /** For the side to move, before each of the last moves. The rest are the opening. */
  scores: number[];
}

/** A few stones near a random point, so that the edges are learnt too. */
function randomOpening(random: Random): Position {
  const opening: Position = { size: SIZE, moves: [] };
  const [left, top] = [randomInt(random, 0, SIZE - 6), randomInt(random, 0, SIZE - 6)];
  for (let stones = randomInt(random, 2, 7); stones > 0; stones--) {
    const point = (top + randomInt(random, 0, 5)) * SIZE + left + randomInt(random, 0, 5);
    if (isFree(opening, point)) opening.moves.push(point);
  }
  return opening;
}

function playGame(random: Random, maxNodes: number): Game {
  const thinking = {
    table: new TranspositionTable(16),
    shouldStop: (nodes: number): boolean => nodes >= maxNodes,
    needsScore: true,
  };
  let opening = randomOpening(random);
  while (Math.abs(think(opening, thinking).score) > FAIR_SCORE) opening = randomOpening(random);
  const game: Game = { ...opening, scores: [] };
  while (!resultOf(game) && game.moves.length < LONGEST_GAME) {
    const { move, score } = think(game, thinking);
    game.moves.push(move);
    game.scores.push(score);
    if (score <= -WIN_SCORE) break;
  }
  return game;
}

const [firstSeed = 0, games = 1000, maxNodes = 2000] = Deno.args.map(Number);
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  console.log(JSON.stringify(playGame(seedRandom(numberedSeed(seed)), maxNodes)));
}
