// What the games of self_play.ts teach, position by position.
import { otherRow, ownRow } from "@/game/gomoku/engine/evaluation.ts";
import { cellOf, grid, kinds, play, setUp } from "@/game/gomoku/engine/grid.ts";
import { candidateMoves } from "@/game/gomoku/engine/moves.ts";
import { DOUBLE_FOUR, FOUR_AND_MORE, MAKES_FIVE } from "@/game/gomoku/engine/profiles.ts";
import { isProved, WIN_SCORE, winChance } from "@/game/gomoku/engine/scores.ts";
import { staticResult, threatens, winByFours } from "@/game/gomoku/engine/tactics.ts";
import { TERMS } from "@/game/gomoku/engine/terms.ts";
import { positionAfter } from "@/game/gomoku/rules/board.ts";
import type { Game } from "./games.ts";

/** How much of a position's target comes from later in the game, the rest from its own search. */
const HINDSIGHT = 0.8;

export interface Lesson {
  /** The mover's chance of winning. */
  chance: number;
  /** The moves to choose from, the best first. Empty where all of them lose. */
  choice: number[];
  underThreat: boolean;
}

/** Sets the grid to each position in turn, leaving out those that the search settles without weights. */
export function* lessonsOf(game: Game): Generator<Lesson> {
  const opening = game.moves.length - game.scores.length;
  const chances = chancesOf(game, opening);
  setUp(positionAfter(game, opening));
  for (const [index, score] of game.scores.entries()) {
    const other = grid.side ^ 1;
    if (!staticResult(0) && !threatens(other, MAKES_FIVE) && !winByFours(0, FOUR_AND_MORE)) {
      const best = cellOf(game.best[index]);
      const others = candidateMoves().filter((cell) => cell !== best);
      yield {
        chance: chances[index],
        choice: score > -WIN_SCORE && others.length > 0 ? [best, ...others] : [],
        underThreat: threatens(other, DOUBLE_FOUR),
      };
    }
    play(cellOf(game.moves[opening + index]));
  }
}

/** What followed a slip says nothing of the position before it. */
function chancesOf({ scores, best, moves }: Game, opening: number): number[] {
  const chances: number[] = [];
  for (let index = scores.length - 1; index >= 0; index--) {
    const score = scores[index];
    const later = 1 - chances[index + 1];
    const standsAlone = isProved(score) || best[index] !== moves[opening + index] || isNaN(later);
    chances[index] = standsAlone
      ? winChance(score)
      : HINDSIGHT * later + (1 - HINDSIGHT) * winChance(score);
  }
  return chances;
}

export function rowsOf(cell: number): [own: number, other: number] {
  return [ownRow(kinds[cell], grid.side), otherRow(kinds[cell], grid.side)];
}

const counts = new Uint16Array(TERMS.length);

/** Each row that is on the board, followed by how often. */
export function countRows(): Uint16Array {
  const rows: number[] = [];
  for (let point = 0; point < grid.size ** 2; point++) {
    for (const row of rowsOf(cellOf(point))) if (counts[row]++ === 0) rows.push(row);
  }
  const counted = new Uint16Array(2 * rows.length);
  rows.forEach((row, index) => {
    counted[2 * index] = row;
    counted[2 * index + 1] = counts[row];
    counts[row] = 0;
  });
  return counted;
}
