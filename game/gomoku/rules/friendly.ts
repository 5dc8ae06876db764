import { IllegalMove, type Mode, type Options } from "@/core/mode.ts";
import { BLACK, type Colour, DEFAULT_SIZE, freePoint, type Position, WHITE } from "./board.ts";
import { type Level, LEVELS } from "./levels.ts";
import { describeResult, type Result, resultOf } from "./result.ts";

export const UNDO = [];
/** Ends the run of a decided game, which until then can still be taken back. */
export const CLOSE = [-1];

export interface FriendlyState extends Position {
  /** Null when two people play. The computer's moves are logged like anyone's. */
  computer: { colour: Colour; level: Level } | null;
  result: Result | null;
  closed: boolean;
}

export type FriendlyEvent = { type: "placed"; point: number } | { type: "tookBack" };

export const local = friendlyMode(() => null);

export const computer = friendlyMode(({ side, level = "novice" }) => ({
  colour: side === "white" ? BLACK : WHITE,
  level: level as Level,
}));

function friendlyMode(
  computerOf: (options: Options) => FriendlyState["computer"],
): Mode<FriendlyState, FriendlyEvent> {
  return {
    start: (_seed, options) => ({
      size: Number(options.size ?? DEFAULT_SIZE),
      moves: [],
      computer: computerOf(options),
      result: null,
      closed: false,
    }),

    step(state, move) {
      if (move.length === 0) return [takeBack(state)];
      if (move.length === 1 && move[0] === CLOSE[0]) {
        if (!state.result) throw new IllegalMove("only a decided game can be closed");
        state.closed = true;
        return [];
      }
      if (state.result) throw new IllegalMove("the game is decided");
      const point = freePoint(state, move);
      state.moves.push(point);
      state.result = resultOf(state);
      return [{ type: "placed", point }];
    },

    outcome({ closed, result, computer }) {
      if (!closed) return null;
      if (!result?.winner) return "drawn";
      return result.winner === computer?.colour ? "lost" : "won";
    },

    score: () => 0,

    summary({ size, moves, result, computer }) {
      const against = computer ? ` against ${LEVELS[computer.level].title}` : "";
      const standing = result ? describeResult(result) : `${moves.length} stones`;
      return `${size} × ${size}${against}: ${standing}`;
    },
  };
}

function takeBack(state: FriendlyState): FriendlyEvent {
  if (state.moves.length === 0) throw new IllegalMove("there is no move to take back");
  state.moves.pop();
  state.result = null;
  return { type: "tookBack" };
}
