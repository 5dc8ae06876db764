import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import type { Move } from "@/core/mode.ts";
import { ADD_TWO, TAKE_BLACK, TAKE_WHITE } from "../rules/swap2.ts";

/** By a choice's one number. */
export const CHOICE_LABELS = {
  [TAKE_BLACK[0]]: "Take Black",
  [TAKE_WHITE[0]]: "Take White",
  [ADD_TWO[0]]: "Add two",
};

interface Props {
  choices: Move[];
  choose(choice: Move): void;
}

export function Swap2Choices({ choices, choose }: Props): JSX.Element {
  return (
    <>
      {choices.map((choice) => (
        <Action
          key={choice[0]}
          primary={choice !== ADD_TWO}
          run={() => choose(choice)}
        >
          {CHOICE_LABELS[choice[0]]}
        </Action>
      ))}
    </>
  );
}
