// Who plays which colour. Stones alternate from Black throughout; Swap2 only decides who places them.

import { IllegalMove, type Move } from "@/core/mode.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import { BLACK, type Colour, colourToMove, type Position, WHITE } from "./board.ts";

/** The inputs for Swap2's choices. */
export const TAKE_BLACK = [1];
export const TAKE_WHITE = [2];
export const ADD_TWO = [3];

export interface SeatedPosition extends Position {
  /** Absent in a free opening, where seat 0 plays Black. */
  swap2?: {
    /** The seat that plays Black. Null until that is settled. */
    black: Seat | null;
    /** Whether seat 1 chose to add two stones. */
    addsTwo: boolean;
  };
}

export type Swap2Stage = "placeThree" | "chooseOrAdd" | "placeTwo" | "choose";

const STAGES: Record<Swap2Stage, { seat: Seat; choices: Move[] }> = {
  placeThree: { seat: 0, choices: [] },
  chooseOrAdd: { seat: 1, choices: [TAKE_BLACK, TAKE_WHITE, ADD_TWO] },
  placeTwo: { seat: 1, choices: [] },
  choose: { seat: 0, choices: [TAKE_BLACK, TAKE_WHITE] },
};

/** How many stones stand when a colour is chosen. */
export function openingLength({ swap2 }: SeatedPosition): number {
  return swap2?.addsTwo ? 5 : 3;
}

/** Null once the colours are settled. */
export function swap2Stage(position: SeatedPosition): Swap2Stage | null {
  const { swap2, moves } = position;
  if (swap2?.black !== null) return null;
  const isPlacing = moves.length < openingLength(position);
  if (swap2.addsTwo) return isPlacing ? "placeTwo" : "choose";
  return isPlacing ? "placeThree" : "chooseOrAdd";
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
  const addsTwo = choice === ADD_TWO || seat === 0;
  const black = choice === TAKE_BLACK ? seat : otherSeat(seat);
  position.swap2 = { black: choice === ADD_TWO ? null : black, addsTwo };
}

/** The choice that was the last input, or null if that was a stone. */
export function lastChoice(position: SeatedPosition): Move | null {
  const { swap2, moves } = position;
  if (!swap2) return null;
  if (swap2.black === null) return swap2.addsTwo && moves.length === 3 ? ADD_TWO : null;
  if (moves.length > openingLength(position)) return null;
  const chooser = STAGES[swap2.addsTwo ? "choose" : "chooseOrAdd"].seat;
  return swap2.black === chooser ? TAKE_BLACK : TAKE_WHITE;
}

/** Takes back `lastChoice`, of which there must be one. */
export function takeBackChoice(position: SeatedPosition): void {
  position.swap2 = { black: null, addsTwo: position.moves.length > 3 };
}

export function seatToMove(position: SeatedPosition): Seat {
  const stage = swap2Stage(position);
  return stage ? STAGES[stage].seat : seatOf(position, colourToMove(position));
}

/** Until the colours are settled, seat 0 counts as Black. */
export function seatOf({ swap2 }: SeatedPosition, colour: Colour): Seat {
  const black = swap2?.black ?? 0;
  return colour === BLACK ? black : otherSeat(black);
}

/** The inverse of `seatOf`. */
export function colourOf(position: SeatedPosition, seat: Seat): Colour {
  return seat === seatOf(position, BLACK) ? BLACK : WHITE;
}
