import type { GhostFrame } from "@/client/game_ui.ts";
import { type MazeState, orangesLeft, secondsLeft } from "../../rules/maze/rules.ts";
import { CHAIN, GARDEN_MS, GARDENS } from "../../rules/maze/tuning.ts";
import { FOOD_COLOURS } from "../food.ts";
import { GOLD, type Plaque } from "../hud.ts";
import { PROMPT } from "../lawn_view.ts";

/** From here on the clock ticks aloud. */
export const HURRY_SECONDS = 5;

export function mazePlaques(state: MazeState, blend: number): Plaque[] {
  const { chain, garden, msLeft } = state;
  const seconds = secondsLeft(state);
  const hurry = seconds <= HURRY_SECONDS;
  return [
    {
      caption: "CHAIN",
      value: `×${chain?.factor ?? 1}`,
      colour: chain ? FOOD_COLOURS.normal : "#7f9a91",
      shareLeft: chain ? (chain.stepsLeft + 1 - blend) / CHAIN.steps : 0,
    },
    {
      caption: hurry ? "HURRY!" : "TIME",
      value: `${seconds}`,
      colour: hurry ? GOLD : "#fff",
      shareLeft: msLeft / GARDEN_MS,
    },
    { caption: "GARDEN", value: `${garden.number}/${GARDENS.length}`, colour: "#fff" },
  ];
}

/** A rival in another garden is named here, and not drawn among hedges that are not theirs. */
export function mazeMessage(
  state: MazeState,
  awaited: boolean,
  ghost?: GhostFrame<MazeState> | null,
): string | null {
  const { garden, outcome } = state;
  if (outcome) return null;
  if (awaited) return PROMPT;
  if (orangesLeft(state) === 0) return "The gate is open!";
  if (ghost && ghost.state.garden.number !== garden.number) {
    return `${ghost.name} is in garden ${ghost.state.garden.number}`;
  }
  if (garden.number === 1) return "Eat every orange to open the gate";
  return garden.name;
}
