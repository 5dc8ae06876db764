import type { GameUi } from "@/client/game_ui.ts";
import { blocked, SNAKE_MODES, type SnakeEvent, type SnakeState } from "../rules/rules.ts";
import { SPEEDS, START } from "../rules/tuning.ts";
import { CONTROLS_HELP, createInput } from "./input.ts";
import { SnakeView } from "./view.ts";

const SPECIAL_FOOD = "Bolts double your points, snowflakes slow you, grapes grow you.";

export function createUi(
  mode: keyof typeof SNAKE_MODES,
): GameUi<SnakeState, SnakeEvent, SnakeView> {
  return {
    mode: SNAKE_MODES[mode],
    help: [
      ...CONTROLS_HELP,
      { topic: "Rules", text: mode in SPEEDS ? "Each orange is a point." : SPECIAL_FOOD },
    ],
    createView: (surface) => new SnakeView(surface),
    createInput: (run, _surface, view) => createInput({ atStart, blocked }, run, view),
  };
}

function atStart({ snake, score }: SnakeState): boolean {
  return score === 0 && snake.every(({ x, y }, i) => y === START.row && x === START.length - 1 - i);
}
