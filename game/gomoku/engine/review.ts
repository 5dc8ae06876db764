import { colourOfMove, type Position, positionAfter } from "../rules/board.ts";
import { resultOf } from "../rules/result.ts";
import { FIVE_SCORE, isProved, WIN_SCORE } from "./scores.ts";
import { think } from "./think.ts";
import { TranspositionTable } from "./transposition_table.ts";

/** A count rather than a time, so that every device gives the same verdicts. */
const NODES = 80_000;
const TABLE_BITS = 18;

/** The engine's opinion of a game after `count` of its moves. */
export interface Verdict {
  count: number;
  /** Null once the game is over. */
  move: number | null;
  /** For the side to move. */
  score: number;
}

/** Judges from the last position to the first, so that what is proved later helps earlier. */
export function* reviewGame(game: Position, nodes = NODES): Generator<Verdict> {
  const table = new TranspositionTable(TABLE_BITS);
  /** Of the move that was played next. */
  let played = 0;
  for (let count = game.moves.length; count >= 0; count--) {
    const position = positionAfter(game, count);
    const result = resultOf(position);
    let verdict: Verdict;
    if (result) {
      const sign = result.winner ? result.winner === colourOfMove(count) ? 1 : -1 : 0;
      verdict = { count, move: null, score: sign * FIVE_SCORE };
    } else {
      const { move, score } = think(position, {
        table,
        shouldStop: (searched) => searched >= nodes,
        needsScore: true,
        avoid: played <= -WIN_SCORE ? game.moves[count] : undefined,
      });
      const isSettled = isProved(played) && (played > score || move === game.moves[count]);
      verdict = isSettled
        ? { count, move: game.moves[count], score: played }
        : { count, move, score };
    }
    yield verdict;
    played = isProved(verdict.score) ? Math.sign(verdict.score) - verdict.score : -verdict.score;
  }
}
