// How many forced wins the engine finds: deno run -A tools/bench/gomoku_wins.ts <positions.json> [ms]
import * as v from "valibot";
import { analyse } from "@/game/gomoku/engine/players.ts";
import { WIN_SCORE } from "@/game/gomoku/engine/scores.ts";
import { formatFigure } from "./figure.ts";

const Points = v.array(v.tuple([v.number(), v.number()]));
const Puzzles = v.array(v.object({ size: v.number(), moves: Points, winningMoves: Points }));

const [path, ms = "1000"] = Deno.args;
if (!path) {
  console.error("Usage: deno run -A tools/bench/gomoku_wins.ts <positions.json> [ms a move]");
  Deno.exit(2);
}

const puzzles = v.parse(Puzzles, JSON.parse(await Deno.readTextFile(path)));
let listed = 0;
let proved = 0;
for (const [index, { size, moves, winningMoves }] of puzzles.entries()) {
  const pointOf = ([x, y]: [number, number]): number => y * size + x;
  const deadline = performance.now() + Number(ms);
  const position = { size, moves: moves.map(pointOf) };
  const { move, score } = analyse(position, { shouldStop: () => performance.now() >= deadline });
  if (score >= WIN_SCORE) proved += 1;
  if (winningMoves.map(pointOf).includes(move)) listed += 1;
  else console.log(`Position ${index}: played a move that is not listed, with score ${score}`);
}
console.log(formatFigure({
  name: `${listed} of ${puzzles.length} listed wins played, ${proved} proved`,
  value: 100 * listed / puzzles.length,
  unit: "%",
  goal: { atLeast: 90 },
}));
