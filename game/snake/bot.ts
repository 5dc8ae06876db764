import type { Bot } from "@/core/bot.ts";
import {
  DIRECTIONS,
  distance,
  DOWN,
  GRID,
  LEFT,
  neighbour,
  opposite,
  RIGHT,
  UP,
} from "./rules/grid.ts";
import { blocked, type SnakeState } from "./rules/rules.ts";

/** Heads straight for the newest food, and so boxes itself in sooner or later. */
export function foodChaser(): Bot<SnakeState> {
  return (state) => {
    const [head] = state.snake;
    const goal = state.food.at(-1) ?? head;
    const [best = state.direction] = DIRECTIONS
      .filter((way) => way !== opposite(state.direction) && !blocked(state, neighbour(head, way)))
      .sort((a, b) => distance(neighbour(head, a), goal) - distance(neighbour(head, b), goal));
    return [best];
  };
}

/** Follows one loop through every cell: along the rows, and back up the left wall. */
export function loopFollower(): Bot<SnakeState> {
  return ({ snake: [{ x, y }] }) => {
    if (x === 0) return [y === 0 ? RIGHT : UP];
    if (y % 2 === 0) return [x === GRID.width - 1 ? DOWN : RIGHT];
    return [x === 1 && y < GRID.height - 1 ? DOWN : LEFT];
  };
}
