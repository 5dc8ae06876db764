import type { Scene } from "@/core/scene.ts";
import { foodChaser } from "./bot.ts";
import type { SnakeState } from "./rules/rules.ts";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

const longSnake: Scene<SnakeState> = {
  title: "A long snake",
  mode: "arcade",
  move: foodChaser(),
  begins: ({ snake }) => snake.length >= 45,
  gesture: ([direction]) => ({ code: ARROWS[direction] }),
  photogenic: ({ snake, food }) =>
    food.length > 1 && food.every(({ stepsLeft = 0 }) => stepsLeft < 48) &&
    [...snake, ...food].every(({ x, y }) => x < 27 && y < 17) &&
    Math.hypot(snake[0].x - 13, snake[0].y - 8) < 6,
  crop: { x: -36, y: -36, width: 880 },
};

export const SCENES: Scene[] = [longSnake];
