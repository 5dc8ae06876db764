// Games for train.ts and make_puzzles.ts, one a line:
// deno run tools/gomoku/self_play.ts <first seed> <games> <nodes>
import { type Random, randomInt, seedRandom } from "@/core/random.ts";
import { FIVE_SCORE, WIN_SCORE } from "@/game/gomoku/engine/scores.ts";
import { think } from "@/game/gomoku/engine/think.ts";
import { TranspositionTable } from "@/game/gomoku/engine/transposition_table.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import type { Game } from "./games.ts";
import { fairOpening } from "./openings.ts";

const LONGEST_GAME = 110;
/** An opening that scores more for either side teaches little. */
const FAIR_SCORE = 250;
/** From here on the threats alone show the result. */
const PLAINLY_LOST = 7 - FIVE_SCORE;
/** The search meets mostly weak moves, so the games have some. A side that leads gives more away. */
const SLIPS = { percent: 6, percentInLead: 25, noise: 500 };

const table = new TranspositionTable(16);

function playGame(random: Random, maxNodes: number): Game {
  const search = { table, shouldStop: (nodes: number) => nodes >= maxNodes, needsScore: true };
  const slip = { ...search, maxDepth: 0, drawBonus: () => randomInt(random, 0, SLIPS.noise) };
  const game: Game = { ...fairOpening(random, "freestyle", 200, FAIR_SCORE), scores: [], best: [] };
  while (!resultOf(game) && game.moves.length < LONGEST_GAME) {
    const { move, score } = think(game, search);
    const leads = score > FAIR_SCORE && score < WIN_SCORE;
    const slips = randomInt(random, 1, 100) <= (leads ? SLIPS.percentInLead : SLIPS.percent);
    game.moves.push(slips ? think(game, slip).move : move);
    game.scores.push(score);
    game.best.push(move);
    if (score <= PLAINLY_LOST) break;
  }
  return game;
}

const [firstSeed = 0, games = 1000, maxNodes = 2000] = Deno.args.map(Number);
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  console.log(JSON.stringify(playGame(seedRandom(numberedSeed(seed)), maxNodes)));
}
