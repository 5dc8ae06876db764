// One game between two seats, whether at one screen, against the computer or online.

import { IllegalMove, type Move, type Options } from "@/core/mode.ts";
import { DEFAULT_SIZE, freePoint, type Rule, RULES } from "./board.ts";
import { foulAt, FOULS } from "./renju.ts";
import { describeResult, type Result, resultOf } from "./result.ts";
import { choose, type SeatedPosition, swap2Choices } from "./swap2.ts";

export interface GameState extends SeatedPosition {
  result: Result | null;
}

export type GameEvent = { type: "placed"; point: number } | { type: "chose" };

export function startGame({ size = DEFAULT_SIZE, rule, opening }: Options): GameState {
  return {
    size: Number(size),
    moves: [],
    ...rule !== undefined && { rule: rule as Rule },
    ...opening === "swap2" && { swap2: { black: null, addsTwo: false } },
    result: null,
  };
}

/** Places a stone, or makes a choice of Swap2's. */
export function makeMove(state: GameState, move: Move): GameEvent {
  if (state.result) throw new IllegalMove("the game is decided");
  if (swap2Choices(state).length > 0) {
    choose(state, move);
    return { type: "chose" };
  }
  const point = freePoint(state, move);
  const foul = foulAt(state, point);
  if (foul) throw new IllegalMove(`in Renju, Black may not make ${FOULS[foul]}`);
  state.moves.push(point);
  state.result = resultOf(state);
  return { type: "placed", point };
}

/** `against` follows the board's size. */
export function describeGame({ size, rule, moves, result }: GameState, against = ""): string {
  const stones = moves.length === 1 ? "1 stone" : `${moves.length} stones`;
  const standing = result ? describeResult(result) : stones;
  return `${RULES[rule ?? "freestyle"].title}, ${size} × ${size}${against}: ${standing}`;
}
