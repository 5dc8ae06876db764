// Makes the puzzle bank from games of self_play.ts. The bank is part of a released mode's rules, so
// a new one needs a new mode: deno run -A tools/gomoku/make_puzzles.ts <games.jsonl>…
import { writeFileSync } from "node:fs";
import { setUp } from "@/game/gomoku/engine/grid.ts";
import { LONE_FOUR } from "@/game/gomoku/engine/profiles.ts";
import { WIN_SCORE } from "@/game/gomoku/engine/scores.ts";
import { winByFours } from "@/game/gomoku/engine/tactics.ts";
import { shortestWin } from "@/game/gomoku/puzzle_solver.ts";
import { BLACK, positionAfter, stonesOf, WHITE } from "@/game/gomoku/rules/board.ts";
import { pointsMaking } from "@/game/gomoku/rules/fours.ts";
import { encodeStones } from "@/game/gomoku/rules/puzzle_codes.ts";
import { positionOf, type Puzzle } from "@/game/gomoku/rules/puzzles.ts";
import { type Game, readGames } from "./games.ts";

const LENGTHS = [3, 4, 5, 6, 7];
const EACH = 200;
/** A crowded board is hard to read, and the bank is quicker to download without them. */
const MOST_STONES = 34;
const BANK_FILE = new URL("../../game/gomoku/rules/puzzle_bank.ts", import.meta.url);

/** The game's first position that is won by fours, with the winner as Black. */
function puzzleIn(game: Game): Puzzle | null {
  const opening = game.moves.length - game.scores.length;
  for (let count = opening; count < Math.min(game.moves.length, MOST_STONES); count++) {
    if (game.scores[count - opening] < WIN_SCORE) continue;
    const { moves } = positionAfter(game, count);
    const [black, white] = [0, 1].map((side) => moves.filter((_, at) => (at + count) % 2 === side));
    const position = positionOf({ black, white });
    const board = stonesOf(position);
    // With one four to choose from there is nothing to find.
    if (pointsMaking(5, board, WHITE).length > 0 || pointsMaking(4, board, BLACK).length < 3) {
      continue;
    }
    // The engine rules most positions out far sooner than the solver.
    setUp(position);
    const win = winByFours(0, LONE_FOUR) > 0 && shortestWin(board, Math.max(...LENGTHS));
    if (win) return { black, white, length: win.length };
  }
  return null;
}

const found = new Map(LENGTHS.map((length) => [length, new Map<string, number>()]));
for (const game of readGames(Deno.args)) {
  const puzzle = puzzleIn(game);
  if (puzzle) {
    found.get(puzzle.length)?.set(encodeStones(puzzle), puzzle.white.length);
  }
}

const tiers = [...found].map(([length, stonesByCode]) => {
  if (stonesByCode.size < EACH) throw new Error(`Only ${stonesByCode.size} have length ${length}.`);
  const codes = [...stonesByCode].sort((a, b) => a[1] - b[1]).slice(0, EACH).map(([code]) => code);
  return `  { length: ${length}, codes: \`\n${codes.sort().join("\n")}\n\`.trim().split("\\n") },`;
});
writeFileSync(
  BANK_FILE,
  `// Made by tools/gomoku/make_puzzles.ts, in the form of puzzle_codes.ts. A seed picks by position, so
// any change here would change the results of stored runs.
// deno-fmt-ignore
export const PUZZLE_BANK = [\n${tiers.join("\n")}\n];\n`,
);
