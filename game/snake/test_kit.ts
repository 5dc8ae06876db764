import type { TestKit } from "@/core/test_kit.ts";
import { foodChaser } from "./bot.ts";
import { gardener } from "./maze_bot.ts";
import { SNAKE_MODES, type SnakeState } from "./rules/rules.ts";
import { SCENES } from "./scenes.ts";

export const kit: TestKit = {
  bots: {
    ...Object.fromEntries(Object.keys(SNAKE_MODES).map((id) => [id, foodChaser])),
    maze: gardener,
  },
  browser: {
    mode: "slow",
    keys: ["ArrowRight"],
    changedByUp: ({ direction }: SnakeState) => direction,
  },
  scenes: SCENES,
};
