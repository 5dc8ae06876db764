import { IllegalMove, type Mode, type Move, type Options } from "@/core/mode.ts";
import type { Seat } from "@/core/versus.ts";
import { BLACK, type Colour, coordinates, WHITE } from "./board.ts";
import { describeGame, type GameEvent, type GameState, makeMove, startGame } from "./game.ts";
import { type Level, LEVELS } from "./levels.ts";
import { colourOf, lastChoice, seatOf, takeBackChoice } from "./swap2.ts";

export const UNDO = [];
/** Ends the run of a decided game, which until then can still be taken back. */
export const CLOSE = [-1];

export interface FriendlyState extends GameState {
  /** Null when two people play. The computer's moves are logged like anyone's. */
  computer: { colour: Colour; level: Level } | null;
  closed: boolean;
}

export type FriendlyEvent = GameEvent | { type: "tookBack" };

export const local = friendlyMode(() => null);

export const computer = friendlyMode(({ side, level = "novice" }) => ({
  colour: side === "white" ? BLACK : WHITE,
  level: level as Level,
}));

/** Null when two people play. */
export function computersSeat(state: FriendlyState): Seat | null {
  return state.computer && seatOf(state, state.computer.colour);
}

/** What `UNDO` would take back. Null on an empty board. */
export function lastMove(state: FriendlyState): Move | null {
  const point = state.moves.at(-1);
  return point === undefined ? null : lastChoice(state) ?? coordinates(point, state.size);
}

function friendlyMode(
  computerOf: (options: Options) => FriendlyState["computer"],
): Mode<FriendlyState, FriendlyEvent> {
  return {
    start: (_seed, options) => ({
      ...startGame(options),
      computer: computerOf(options),
      closed: false,
    }),

    step(state, move) {
      if (move.length === 1 && move[0] === CLOSE[0]) {
        if (!state.result) throw new IllegalMove("only a decided game can be closed");
        state.closed = true;
        return [];
      }
      const seat = computersSeat(state);
      const event = move.length === 0 ? takeBack(state) : makeMove(state, move);
      // Swap2 may have given its seat the other colour.
      if (state.computer && seat !== null) state.computer.colour = colourOf(state, seat);
      return [event];
    },

    outcome({ closed, result, computer }) {
      if (!closed) return null;
      if (!result?.winner) return "drawn";
      return result.winner === computer?.colour ? "lost" : "won";
    },

    score: () => 0,

    summary: (state) =>
      describeGame(state, state.computer ? ` against ${LEVELS[state.computer.level].title}` : ""),
  };
}

function takeBack(state: FriendlyState): FriendlyEvent {
  if (!lastMove(state)) throw new IllegalMove("there is no move to take back");
  if (lastChoice(state)) takeBackChoice(state);
  else state.moves.pop();
  state.result = null;
  return { type: "tookBack" };
}
