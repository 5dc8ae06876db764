import { IllegalMove } from "@/core/mode.ts";
import type { Versus } from "@/core/versus.ts";
import { COLOUR_NAMES, DEFAULT_SIZE, freePoint, type Rule, RULE_NAMES } from "./board.ts";
import { foulAt, FOULS, RENJU_SIZE } from "./renju.ts";
import { describeResult, type Result, resultOf } from "./result.ts";
import {
  choose,
  colourOf,
  type SeatedPosition,
  seatOf,
  seatToMove,
  swap2Choices,
} from "./swap2.ts";

export interface OnlineState extends SeatedPosition {
  rule: Rule;
  opening: "free" | "swap2";
  result: Result | null;
}

export type OnlineEvent = { type: "placed"; point: number } | { type: "chose" };

export const online: Versus<OnlineState, OnlineEvent> = {
  start(_seed, options) {
    const size = Number(options.size ?? DEFAULT_SIZE);
    const rule = (options.rule ?? "freestyle") as Rule;
    const opening = options.opening === "swap2" ? "swap2" : "free";
    if (rule === "renju" && size !== RENJU_SIZE) {
      throw new IllegalMove(`Renju is played only on the ${RENJU_SIZE} × ${RENJU_SIZE} board`);
    }
    const black = opening === "swap2" ? null : 0;
    return { size, rule, opening, moves: [], black, addsTwo: false, result: null };
  },

  step(state, move) {
    if (state.result) throw new IllegalMove("the game is decided");
    if (swap2Choices(state).length > 0) {
      choose(state, move);
      return [{ type: "chose" }];
    }
    const point = freePoint(state, move);
    const foul = foulAt(state, point);
    if (foul) throw new IllegalMove(`in Renju, Black may not make ${FOULS[foul]}`);
    state.moves.push(point);
    state.result = resultOf(state);
    return [{ type: "placed", point }];
  },

  toMove: seatToMove,

  result(state) {
    if (!state.result) return null;
    const { winner } = state.result;
    return { winner: winner && seatOf(state, winner) };
  },

  summary({ size, rule, moves, result }) {
    const stones = moves.length === 1 ? "1 stone" : `${moves.length} stones`;
    return `${RULE_NAMES[rule]}, ${size} × ${size}: ${result ? describeResult(result) : stones}`;
  },

  sideOf(state, seat) {
    const colour = colourOf(state, seat);
    return colour ? COLOUR_NAMES[colour] : "";
  },
};
