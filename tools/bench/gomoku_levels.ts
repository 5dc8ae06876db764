// How each level scores against the one below:
// deno run tools/bench/gomoku_levels.ts [games] [Master's ms]
import { seedRandom } from "@/core/random.ts";
import { chooseMove } from "@/game/gomoku/engine/players.ts";
import { BLACK, colourOfMove, type Position, WHITE } from "@/game/gomoku/rules/board.ts";
import { type Level, LEVELS } from "@/game/gomoku/rules/levels.ts";
import { resultOf } from "@/game/gomoku/rules/result.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import { formatFigure } from "./figure.ts";

const [games = 40, thinkMs = LEVELS.master.thinkMs] = Deno.args.map(Number);

/** 1, a half or 0 for `level`, which changes colour from game to game. */
function playGame(level: Level, rival: Level, game: number): number {
  const colour = game % 2 === 0 ? BLACK : WHITE;
  const random = seedRandom(numberedSeed(game));
  const position: Position = { size: 15, moves: [] };
  while (true) {
    const mover = colourOfMove(position.moves.length) === colour ? level : rival;
    const deadline = performance.now() + thinkMs;
    const shouldStop = (): boolean => performance.now() >= deadline;
    position.moves.push(chooseMove(position, mover, random, { shouldStop }));
    const result = resultOf(position);
    if (result) return result.winner === null ? 0.5 : Number(result.winner === colour);
  }
}

const levels = Object.keys(LEVELS) as Level[];
for (const [index, level] of levels.slice(1).entries()) {
  const rival = levels[index];
  let points = 0;
  for (let game = 0; game < games; game++) points += playGame(level, rival, game);
  console.log(formatFigure({
    name: `${LEVELS[level].title} against ${LEVELS[rival].title}, ${points} of ${games}`,
    value: 100 * points / games,
    unit: "%",
    goal: { atLeast: 70 },
  }));
}
