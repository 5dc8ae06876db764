// Who plays which colour. Stones alternate from Black throughout; Swap2 only decides who places them.

import { IllegalMove, type Move } from "@/core/mode.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import { BLACK, type Colour, colourOfMove, type Position, WHITE } from "./board.ts";

/** The inputs for Swap2's choices. */
export const TAKE_BLACK = [1];
export const TAKE_WHITE = [2];
export const ADD_TWO = [3];

export interface SeatedPosition extends Position {
  /** The seat that plays Black. Null until Swap2 has settled it. */
  black: Seat | null;
  /** Whether seat 1 chose to add two stones. */
  addsTwo: boolean;
}

export type Swap2Stage = "placeThree" | "chooseOrAdd" | "placeTwo" | "choose";

const STAGES: Record<Swap2Stage, { seat: Seat; choices: Move[] }> = {
  placeThree: { seat: 0, choices: [] },
  chooseOrAdd: { seat: 1, choices: [TAKE_BLACK, TAKE_WHITE, ADD_TWO] },
  placeTwo: { seat: 1, choices: [] },
  choose: { seat: 0, choices: [TAKE_BLACK, TAKE_WHITE] },
};

/** Null once the colours are settled. */
export function swap2Stage({ black, addsTwo, moves }: SeatedPosition): Swap2Stage | null {
  if (black !== null) return null;
  if (addsTwo) return moves.length < 5 ? "placeTwo" : "choose";
  return moves.length < 3 ? "placeThree" : "chooseOrAdd";
}

/** What the seat to move must choose from. Empty when it must place a stone. */
export function swap2Choices(position: SeatedPosition): Move[] {
  const stage = swap2Stage(position);
  return stage ? STAGES[stage].choices : [];
}

/** Makes one of `swap2Choices`, of which there must be some. */
export function choose(position: SeatedPosition, move: Move): void {
  const choices = swap2Choices(position);
  const choice = choices.find(([code]) => move.length === 1 && move[0] === code);
  if (!choice) {
    const addTwo = choices.includes(ADD_TWO) ? ", or add two stones with [3]" : "";
    throw new IllegalMove(`take Black with [1] or White with [2]${addTwo}`);
  }
  const seat = seatToMove(position);
  if (choice === ADD_TWO) position.addsTwo = true;
  else position.black = choice === TAKE_BLACK ? seat : otherSeat(seat);
}

export function seatToMove(position: SeatedPosition): Seat {
  const stage = swap2Stage(position);
  return stage ? STAGES[stage].seat : seatOf(position, colourOfMove(position.moves.length));
}

/** The colours must be settled. */
export function seatOf(position: SeatedPosition, colour: Colour): Seat {
  return colourOf(position, 0) === colour ? 0 : 1;
}

/** Null until the colours are settled. */
export function colourOf({ black }: SeatedPosition, seat: Seat): Colour | null {
  if (black === null) return null;
  return seat === black ? BLACK : WHITE;
}
