import type { Mode } from "@/core/mode.ts";
import { type Random, seedRandom } from "@/core/random.ts";
import {
  bites,
  type CommonState,
  directionAfter,
  type Food,
  moveBody,
  straightSnake,
} from "../body.ts";
import { type Cell, neighbour, RIGHT, sameCell } from "../grid.ts";
import { FOODS, START } from "../tuning.ts";
import { type Garden, isLawn, layGarden, throughPortal } from "./garden.ts";
import { ARRIVAL, CHAIN, GARDEN_MS, GARDENS, GATE, POINTS, START_CELL } from "./tuning.ts";

/** The part of the snake that has yet to come in from the last garden has an `x` below 0. */
export interface MazeState extends CommonState {
  random: Random;
  garden: Garden;
  /** In this garden. */
  msLeft: number;
  /** Steps for which the snake still glides in, whatever the move. */
  arriving: number;
  /** The last meal's factor, and the steps left in which to raise it. */
  chain: { factor: number; stepsLeft: number } | null;
}

export type MazeEvent =
  | { type: "ate"; food: Food; points: number }
  | { type: "crashed"; into: Cell }
  | { type: "teleported"; from: Cell; to: Cell }
  | { type: "cleared"; points: number }
  | { type: "opened" | "timedOut" };

export const maze = {
  start(seed): MazeState {
    const random = seedRandom(seed);
    return {
      random,
      ...layGarden(random),
      snake: straightSnake(START_CELL, START.length),
      direction: RIGHT,
      score: 0,
      growth: 0,
      msLeft: GARDEN_MS,
      arriving: 0,
      chain: null,
      outcome: null,
    };
  },

  step(state, move): MazeEvent[] {
    const direction = directionAfter(state, move);
    if (state.arriving > 0) {
      state.arriving -= 1;
      moveBody(state, neighbour(state.snake[0], RIGHT));
      return [];
    }
    state.direction = direction;
    state.msLeft = Math.max(0, state.msLeft - stepMs(state));
    const ahead = neighbour(state.snake[0], direction);
    if (blocked(state, ahead)) {
      state.outcome = "lost";
      return [{ type: "crashed", into: ahead }];
    }
    if (sameCell(ahead, GATE)) return [passGate(state)];
    const events = enter(state, ahead);
    if (state.msLeft > 0) return events;
    state.outcome = "lost";
    return [...events, { type: "timedOut" }];
  },

  stepMs,
  outcome: (state) => state.outcome,
  score: (state) => state.score,
  ranked: (state) => state.score > 0,
  summary: ({ outcome, garden }) =>
    outcome === "won"
      ? `All ${GARDENS.length} gardens`
      : `Garden ${garden.number} of ${GARDENS.length}`,
} satisfies Mode<MazeState, MazeEvent>;

function stepMs({ arriving, garden }: MazeState): number {
  return arriving > 0 ? ARRIVAL.stepMs : GARDENS[garden.number - 1].stepMs;
}

/** The gate is open once there are none. */
export function orangesLeft({ food }: MazeState): number {
  return food.filter(({ kind }) => kind === "normal").length;
}

/** As the clock shows them. */
export function secondsLeft({ msLeft }: MazeState): number {
  return Math.ceil(msLeft / 1000);
}

/** The snake has come into a garden, and has yet to take its first step there. */
export function atGardenStart({ arriving, msLeft }: MazeState): boolean {
  return arriving === 0 && msLeft === GARDEN_MS;
}

/** A wall, a hedge, a shut gate or its own body, at either end of a portal, ends the run. */
export function blocked(state: MazeState, cell: Cell): boolean {
  if (sameCell(cell, GATE)) return orangesLeft(state) > 0;
  const { garden } = state;
  return !isLawn(garden.rows, cell) || bites(state, cell) ||
    bites(state, throughPortal(garden, cell));
}

function enter(state: MazeState, cell: Cell): MazeEvent[] {
  const head = throughPortal(state.garden, cell);
  const meal = state.food.find((food) => sameCell(food, head));
  const events = meal ? eat(state, meal) : [];
  moveBody(state, head);
  if (!sameCell(head, cell)) events.push({ type: "teleported", from: cell, to: head });
  if (events.length > 0) renewChain(state);
  else if (state.chain && --state.chain.stepsLeft === 0) state.chain = null;
  return events;
}

function eat(state: MazeState, food: Food): MazeEvent[] {
  const factor = Math.min(CHAIN.maxFactor, (state.chain?.factor ?? 0) + 1);
  const isOrange = food.kind === "normal";
  const points = factor * (isOrange ? POINTS.normal : POINTS.long);
  state.chain = { factor, stepsLeft: CHAIN.steps };
  state.food = state.food.filter((other) => other !== food);
  state.score += points;
  state.growth += FOODS[food.kind].cells;
  const ate: MazeEvent = { type: "ate", food, points };
  return isOrange && orangesLeft(state) === 0 ? [ate, { type: "opened" }] : [ate];
}

function renewChain({ chain }: MazeState): void {
  if (chain) chain.stepsLeft = CHAIN.steps;
}

function passGate(state: MazeState): MazeEvent {
  const isLast = state.garden.number === GARDENS.length;
  const points = secondsLeft(state) * POINTS.secondLeft + (isLast ? POINTS.lastGate : 0);
  state.score += points;
  moveBody(state, { ...GATE });
  renewChain(state);
  if (isLast) state.outcome = "won";
  else {
    Object.assign(state, layGarden(state.random, state.garden));
    state.snake = straightSnake({ x: -1, y: GATE.y }, state.snake.length);
    state.msLeft = GARDEN_MS;
    state.arriving = ARRIVAL.steps;
  }
  return { type: "cleared", points };
}
