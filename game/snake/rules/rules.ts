import type { Mode } from "@/core/mode.ts";
import { type Random, randomInt, randomItem, seedRandom } from "@/core/random.ts";
import {
  bites,
  type CommonState,
  directionAfter,
  type Food,
  type FoodKind,
  moveBody,
  straightSnake,
} from "./body.ts";
import { type Cell, CELL_COUNT, freeCell, inGrid, neighbour, sameCell } from "./grid.ts";
import { ARCADE_PACE, EFFECTS, FOODS, SPECIAL, SPEEDS, START } from "./tuning.ts";

export interface SnakeState extends CommonState {
  random: Random;
  /** Normal food eaten. */
  meals: number;
  effect: { kind: keyof typeof EFFECTS; stepsLeft: number } | null;
}

export type SnakeEvent =
  | { type: "ate"; food: Food; points: number }
  | { type: "appeared" | "expired"; food: Food }
  | { type: "crashed"; into: Cell }
  | { type: "filled" };

export type SnakeMode = Mode<SnakeState, SnakeEvent>;

/** A power of two, so that a draw divided by it is exact. */
const SHARES = 1 << 20;

const arcade = snakeMode(arcadeStepMs, true);

export const SNAKE_MODES = {
  arcade,
  daily: arcade,
  slow: snakeMode(() => SPEEDS.slow, false),
  normal: snakeMode(() => SPEEDS.normal, false),
  fast: snakeMode(() => SPEEDS.fast, false),
};

function snakeMode(stepMs: (state: SnakeState) => number, hasSpecials: boolean): SnakeMode {
  return {
    start(seed) {
      const { length, row, direction } = START;
      const state: SnakeState = {
        random: seedRandom(seed),
        snake: straightSnake({ x: length - 1, y: row }, length),
        direction,
        food: [],
        score: 0,
        meals: 0,
        growth: 0,
        effect: null,
        outcome: null,
      };
      placeFood(state, "normal");
      return state;
    },

    step(state, move) {
      state.direction = directionAfter(state, move);
      const head = neighbour(state.snake[0], state.direction);
      if (blocked(state, head)) {
        state.outcome = "lost";
        return [{ type: "crashed", into: head }];
      }
      const meal = state.food.find((food) => sameCell(food, head));
      const events = meal ? [eat(state, meal)] : [];
      moveBody(state, head);
      events.push(...passTime(state));
      if (state.snake.length === CELL_COUNT) {
        state.outcome = "won";
        return [...events, { type: "filled" }];
      }
      if (!state.food.some(({ kind }) => kind === "normal")) {
        events.push(...placeFood(state, "normal"));
      }
      if (hasSpecials && meal?.kind === "normal" && state.meals % SPECIAL.every === 0) {
        events.push(...placeFood(state, randomItem(state.random, SPECIAL.kinds)));
      }
      return events;
    },

    stepMs,
    outcome: (state) => state.outcome,
    score: (state) => state.score,
    ranked: (state) => state.score > 0,
    summary: ({ outcome, snake }) =>
      outcome === "won" ? "Filled the board" : `Length ${snake.length}`,
  };
}

function arcadeStepMs({ snake, effect }: SnakeState): number {
  const grown = snake.length - START.length;
  const ms = Math.max(ARCADE_PACE.quickestMs, ARCADE_PACE.firstMs - grown);
  return effect ? Math.floor(ms * EFFECTS[effect.kind].stepPercent / 100) : ms;
}

/** A wall or its own body ends the run. */
export function blocked(state: SnakeState, cell: Cell): boolean {
  return !inGrid(cell) || bites(state, cell);
}

function eat(state: SnakeState, food: Food): SnakeEvent {
  const { kind } = food;
  const points = FOODS[kind].points * (state.effect ? EFFECTS[state.effect.kind].pointFactor : 1);
  state.food = state.food.filter((other) => other !== food);
  state.score += points;
  state.growth += FOODS[kind].cells;
  if (kind === "normal") state.meals += 1;
  // One more, since this step's own time has yet to pass.
  else if (kind !== "long") state.effect = { kind, stepsLeft: EFFECTS[kind].steps + 1 };
  return { type: "ate", food, points };
}

function passTime(state: SnakeState): SnakeEvent[] {
  if (state.effect && --state.effect.stepsLeft === 0) state.effect = null;
  const expired = state.food.filter((food) => food.stepsLeft && --food.stepsLeft === 0);
  state.food = state.food.filter((food) => !expired.includes(food));
  return expired.map((food) => ({ type: "expired", food }));
}

/** Draws a fraction, not a cell, so that a daily seed puts food in much the same places for all. */
function placeFood(state: SnakeState, kind: FoodKind): SnakeEvent[] {
  const share = randomInt(state.random, 0, SHARES - 1) / SHARES;
  const cell = freeCell([...state.snake, ...state.food], share);
  if (!cell) return [];
  const food = kind === "normal" ? { ...cell, kind } : { ...cell, kind, stepsLeft: SPECIAL.steps };
  state.food.push(food);
  return [{ type: "appeared", food }];
}
