import { otherSeat, type Seat } from "@/core/versus.ts";
import { COLOUR_NAMES, colourOfMove, type Rule, RULE_NAMES, WHITE } from "../rules/board.ts";
import type { OnlineState } from "../rules/online.ts";
import { seatOf, seatToMove, swap2Stage } from "../rules/swap2.ts";

export interface Explanation {
  title: string;
  text: string;
}

const RULE_TEXTS: Record<Rule, string> = {
  freestyle: "Five or more in a row wins.",
  standard: "Exactly five in a row wins. Six or more counts for nothing.",
  renju: "Five in a row wins. Black may not make six, two fours or two open threes: " +
    "a red cross marks each such point.",
};

export function explainRule({ rule }: OnlineState): Explanation {
  return { title: `${RULE_NAMES[rule]} rules`, text: RULE_TEXTS[rule] };
}

/** The step that Swap2 has reached, as told to `viewer`. Null once ordinary play has begun. */
export function explainSwap2(
  state: OnlineState,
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
      if (state.opening !== "swap2" || count > (state.addsTwo ? 5 : 3)) return null;
      const white = seatOf(state, WHITE);
      return {
        title: "Swap2: the colours are settled",
        text: `${does(otherSeat(white), "play")} Black. ${does(white, "play")} White, ` +
          "which moves now.",
      };
    }
  }
}
