// What the shared tests, the benchmarks and the picture tool need to know of the game.

import type { Bot } from "@/core/bot.ts";
import type { Scene } from "@/core/scene.ts";
import type { TestKit } from "@/core/test_kit.ts";
import { neighbour, openDirections, pointsAt, type State, STEPS } from "./rules/rules.ts";

const midRun: Scene<State> = {
  title: "A floor of Template Title",
  mode: "classic",
  move: greedy(),
  begins: ({ stepsLeft }) => stepsLeft === STEPS - 2,
  photogenic: () => true,
  crop: { x: -26, y: 190, width: 800 },
};

export const kit: TestKit = {
  bots: { classic: greedy, daily: greedy },
  browser: { mode: "classic", keys: ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] },
  scenes: [midRun],
};

/** Steps onto the best gem beside it, but into a dead end only if it must. */
function greedy(): Bot<State> {
  return (state) => {
    const worth = (direction: number): number => {
      const player = neighbour(state.player, direction);
      return openDirections({ ...state, player }).length > 0 ? pointsAt(state, player) : 0;
    };
    return [openDirections(state).sort((a, b) => worth(b) - worth(a))[0]];
  };
}
