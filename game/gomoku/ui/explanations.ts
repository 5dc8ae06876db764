import { otherSeat, type Seat } from "@/core/versus.ts";
import { COLOUR_NAMES, colourOfMove, type Position, RULES, WHITE } from "../rules/board.ts";
import {
  openingLength,
  type SeatedPosition,
  seatOf,
  seatToMove,
  swap2Stage,
} from "../rules/swap2.ts";

export interface Explanation {
  title: string;
  text: string;
}

export function explainRule({ rule = "freestyle" }: Position): Explanation {
  const { title, description } = RULES[rule];
  const crosses = rule === "renju" ? " A red cross marks each such point." : "";
  return { title: `${title} rules`, text: description + crosses };
}

/** The step that Swap2 has reached, as told to `viewer`. Null once ordinary play has begun. */
export function explainSwap2(
  state: SeatedPosition,
  viewer: Seat | null,
  names: readonly [string, string],
): Explanation | null {
  const who = (seat: Seat): string => seat === viewer ? "you" : names[seat];
  const verb = (seat: Seat, stem: string): string => seat === viewer ? stem : `${stem}s`;
  const does = (seat: Seat, stem: string): string =>
    `${seat === viewer ? "You" : names[seat]} ${verb(seat, stem)}`;
  const count = state.moves.length;
  const mover = seatToMove(state);
  const colour = COLOUR_NAMES[colourOfMove(count)].toLowerCase();

  switch (swap2Stage(state)) {
    case "placeThree":
      return {
        title: `Swap2: stone ${count + 1} of 3, ${colour}`,
        text: `${does(mover, "place")} two black stones and a white one. ` +
          `Then ${who(1)} may take either colour, so an even start is best.`,
      };
    case "chooseOrAdd":
      return {
        title: "Swap2: choosing a colour",
        text: `${does(mover, "take")} Black or White, or ${verb(mover, "add")} two stones ` +
          `and ${verb(mover, "let")} ${who(0)} choose. White moves next.`,
      };
    case "placeTwo":
      return {
        title: `Swap2: added stone ${count - 2} of 2, ${colour}`,
        text: `${does(mover, "add")} a white stone and a black one. ` +
          `Then ${who(0)} may take either colour.`,
      };
    case "choose":
      return {
        title: "Swap2: choosing a colour",
        text: `${does(mover, "take")} Black or White for the rest of the game. White moves next.`,
      };
    case null: {
      if (!state.swap2 || count > openingLength(state)) return null;
      const white = seatOf(state, WHITE);
      return {
        title: "Swap2: the colours are settled",
        text: `${does(otherSeat(white), "play")} Black. ${does(white, "play")} White, ` +
          "which moves now.",
      };
    }
  }
}
