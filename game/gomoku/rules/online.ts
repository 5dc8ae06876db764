import type { Versus } from "@/core/versus.ts";
import { COLOUR_NAMES } from "./board.ts";
import { describeGame, type GameEvent, type GameState, makeMove, startGame } from "./game.ts";
import { colourOf, seatOf, seatToMove, swap2Stage } from "./swap2.ts";

export const online: Versus<GameState, GameEvent> = {
  stateVersion: 2,
  start: (_seed, options) => startGame(options),
  step: (state, move) => [makeMove(state, move)],
  toMove: seatToMove,

  result(state) {
    if (!state.result) return null;
    const { winner } = state.result;
    return { winner: winner && seatOf(state, winner) };
  },

  summary: (state) => describeGame(state),
  sideOf: (state, seat) => swap2Stage(state) ? "" : COLOUR_NAMES[colourOf(state, seat)],
};
