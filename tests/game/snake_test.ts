import assert from "node:assert/strict";
import { foodChaser, loopFollower } from "@/game/snake/bot.ts";
import type { FoodKind } from "@/game/snake/rules/body.ts";
import { sameCell } from "@/game/snake/rules/grid.ts";
import { SNAKE_MODES, type SnakeState } from "@/game/snake/rules/rules.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";

const { arcade, slow, normal, fast } = SNAKE_MODES;
const FAR_AWAY = { x: 31, y: 23, kind: "normal" } as const;

function game(changes: Partial<SnakeState> = {}): SnakeState {
  return { ...arcade.start(numberedSeed(1), {}), food: [FAR_AWAY], ...changes };
}

/** Steps once for each of U, R, D and L in `path`. */
function go(state: SnakeState, path: string, mode = arcade) {
  return [...path].flatMap((letter) => mode.step(state, ["URDL".indexOf(letter)]));
}

/** Puts food right in front of a snake that heads right, and eats it. */
function feed(state: SnakeState, kind: FoodKind, mode = arcade) {
  const others = state.food.filter((food) => food.kind !== "normal");
  state.food = [{ x: state.snake[0].x + 1, y: state.snake[0].y, kind }, ...others];
  const events = go(state, "R", mode);
  state.food = state.food.map((food) => food.kind === "normal" ? FAR_AWAY : food);
  return events;
}

const cells = (state: SnakeState) => state.snake.map(({ x, y }) => `${x},${y}`).join(" ");

Deno.test("the snake starts four long on the fifth row, against the left wall, heading right", () => {
  assert.deepEqual([cells(game()), game().direction], ["3,4 2,4 1,4 0,4", 1]);
});

Deno.test("a step adds a head and drops the tail, unless it eats", () => {
  const state = game();
  go(state, "D");
  assert.equal(cells(state), "3,5 3,4 2,4 1,4");
  feed(state, "normal");
  assert.deepEqual([cells(state), state.score], ["4,5 3,5 3,4 2,4 1,4", 1]);
});

Deno.test("a reversal is ignored, but two turns on two steps turn it round", () => {
  const state = game();
  go(state, "L");
  assert.equal(cells(state), "4,4 3,4 2,4 1,4");
  go(state, "UL");
  assert.deepEqual([cells(state), state.outcome], ["3,3 4,3 4,4 3,4", null]);
});

Deno.test("each wall of the 32 × 24 grid ends the run", () => {
  for (const path of ["U".repeat(5), "R".repeat(29), "D".repeat(20), "ULLLL"]) {
    const state = game();
    go(state, path.slice(0, -1));
    assert.equal(state.outcome, null, path);
    assert.deepEqual([go(state, path.slice(-1))[0].type, state.outcome], ["crashed", "lost"], path);
  }
});

Deno.test("it may chase its tail, but not bite its body or a tail that is growing", () => {
  const chasing = game();
  go(chasing, "ULDR".repeat(5));
  assert.equal(chasing.outcome, null);
  chasing.growth = 1;
  go(chasing, "U");
  assert.equal(chasing.outcome, "lost");

  const longer = game({ growth: 1 });
  go(longer, "ULD");
  assert.equal(longer.outcome, "lost");
});

Deno.test("the speed modes take 200, 50 and 30 ms a step, with normal food only", () => {
  for (const [mode, ms] of [[slow, 200], [normal, 50], [fast, 30]] as const) {
    const state = game();
    for (let meal = 0; meal < 9; meal++) feed(state, "normal", mode);
    assert.deepEqual([mode.stepMs?.(state), state.score, state.food], [ms, 9, [FAR_AWAY]]);
  }
});

Deno.test("arcade starts at 130 ms and quickens as the snake grows, down to a floor", () => {
  const at = (length: number) => arcade.stepMs?.(game({ snake: Array(length) }));
  assert.deepEqual([at(4), at(14), at(500)], [130, 120, 65]);
});

Deno.test("every third meal in arcade brings special food, which goes after 50 steps", () => {
  const state = game();
  const served = [1, 2, 3].map(() => feed(state, "normal").length);
  assert.deepEqual(served, [2, 2, 3]);
  Object.assign(state.food[1], { x: 30, y: 0 });
  assert.deepEqual(go(state, "DDDLLLUUURRR".repeat(5).slice(0, 49)), []);
  assert.deepEqual([go(state, "D")[0].type, state.food], ["expired", [FAR_AWAY]]);
});

Deno.test("fast food quickens the snake and doubles points for 80 steps", () => {
  const state = game();
  feed(state, "fast");
  assert.deepEqual([arcade.stepMs?.(state), state.score], [90, 2]);
  feed(state, "normal");
  assert.equal(state.score, 4);
  go(state, "DDLLUURR".repeat(10).slice(0, 78));
  assert.equal(state.effect?.kind, "fast");
  go(state, "R");
  assert.deepEqual([state.effect, arcade.stepMs?.(state)], [null, 128]);
});

Deno.test("slow food is a breather, and long food is three cells and five points", () => {
  const [rested, stretched] = [game(), game()];
  feed(rested, "slow");
  assert.equal(arcade.stepMs?.(rested), 193);
  feed(stretched, "long");
  go(stretched, "RRRR");
  assert.deepEqual([stretched.snake.length, stretched.score], [7, 5]);
});

Deno.test("a run is ranked if it scored", () => {
  assert.deepEqual([0, 1].map((score) => arcade.ranked(game({ score }))), [false, true]);
});

Deno.test("all four kinds of food appear, never on the snake or on each other", () => {
  const kinds = new Set<string>();
  const bot = foodChaser();
  for (let seed = 0; seed < 5; seed++) {
    playRun(arcade, numberedSeed(seed), (state) => {
      for (const food of state.food) {
        kinds.add(food.kind);
        assert.equal(
          [...state.snake, ...state.food].filter((cell) => sameCell(cell, food)).length,
          1,
        );
      }
      return bot(state);
    });
  }
  assert.equal(kinds.size, 4);
});

Deno.test("a bot fills the whole board and wins", () => {
  const { outcome, progress: { state } } = playRun(fast, numberedSeed(1), loopFollower());
  assert.deepEqual([outcome, state.snake.length, state.score, state.food], ["won", 768, 764, []]);
});
