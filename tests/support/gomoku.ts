import { readMoveList } from "@/game/gomoku/records/move_list.ts";
import { BLACK, inTurn, type Position, type Rule, WHITE } from "@/game/gomoku/rules/board.ts";

/** From the names of points on 15 × 15, such as "H8 J9". */
export function points(names: string): number[] {
  return readMoveList(names, 15).moves.map(({ x, y }) => y * 15 + x);
}

/** White is to move if Black has more stones. White's surplus becomes a handicap. */
export function position(black: string, white: string, rule?: Rule): Position {
  const [blacks, whites] = [black, white].map(points);
  const toMove = blacks.length > whites.length ? WHITE : BLACK;
  return { size: 15, rule, moves: [], ...inTurn(blacks, whites, toMove) };
}
