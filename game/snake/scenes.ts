import type { Move } from "@/core/mode.ts";
import type { Gesture, Scene } from "@/core/scene.ts";
import { foodChaser } from "./bot.ts";
import { gardener } from "./maze_bot.ts";
import type { MazeState } from "./rules/maze/rules.ts";
import type { SnakeState } from "./rules/rules.ts";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

function gesture([direction]: Move): Gesture {
  return { code: ARROWS[direction] };
}

const longSnake: Scene<SnakeState> = {
  title: "A long snake",
  mode: "arcade",
  move: foodChaser(),
  begins: ({ snake }) => snake.length >= 45,
  gesture,
  photogenic: ({ snake, food }) =>
    food.length > 1 && food.every(({ stepsLeft = 0 }) => stepsLeft < 48) &&
    [...snake, ...food].every(({ x, y }) => x < 27 && y < 17) &&
    Math.hypot(snake[0].x - 13, snake[0].y - 8) < 6,
  crop: { x: -36, y: -36, width: 880 },
};

const lateGardens: Scene<MazeState> = {
  title: "The late gardens",
  mode: "maze",
  move: gardener(),
  begins: ({ garden, chain }) => garden.number === 6 && chain?.factor === 5,
  gesture,
};

export const SCENES: Scene[] = [longSnake, lateGardens];
