import { expectMove, type Move, type Outcome } from "@/core/mode.ts";
import { type Cell, opposite, sameCell } from "./grid.ts";
import type { FOODS } from "./tuning.ts";

export type FoodKind = keyof typeof FOODS;

export interface Food extends Cell {
  kind: FoodKind;
  /** Food that goes away. */
  stepsLeft?: number;
}

/** What every mode's state has. */
export interface CommonState {
  /** Head first. */
  snake: Cell[];
  direction: number;
  food: Food[];
  score: number;
  /** Cells still to grow, one a step. */
  growth: number;
  outcome: Outcome | null;
}

const MOVE_FIELDS = [["direction", 3]] as const;

/** The direction that `move` leads in. A reversal is ignored. */
export function directionAfter({ direction }: CommonState, move: Move): number {
  expectMove(move, MOVE_FIELDS);
  return move[0] === opposite(direction) ? direction : move[0];
}

/** A snake that heads right. */
export function straightSnake({ x, y }: Cell, length: number): Cell[] {
  return Array.from({ length }, (_, index) => ({ x: x - index, y }));
}

/** Whether a step to `cell` hits the body. The cell that the tail is just leaving is free. */
export function bites({ snake, growth }: CommonState, cell: Cell): boolean {
  const index = snake.findIndex((part) => sameCell(part, cell));
  return index !== -1 && (index < snake.length - 1 || growth > 0);
}

/** A step adds a head and drops the tail, unless the snake is growing. */
export function moveBody(state: CommonState, head: Cell): void {
  state.snake.unshift(head);
  if (state.growth > 0) state.growth -= 1;
  else state.snake.pop();
}
