import assert from "node:assert/strict";
import { straightSnake } from "@/game/snake/rules/body.ts";
import { DOWN, LEFT, RIGHT, UP } from "@/game/snake/rules/grid.ts";
import { atGardenStart, blocked, maze, type MazeState } from "@/game/snake/rules/maze/rules.ts";
import { spineOf } from "@/game/snake/ui/spine.ts";
import { Steering } from "@/game/snake/ui/steering.ts";
import { numberedSeed } from "../support/bot_runs.ts";

function steered(changes: Partial<MazeState> = {}) {
  const state = { ...maze.start(numberedSeed(1)), ...changes };
  const course = { atStart: atGardenStart, arriving: () => state.arriving > 0, blocked };
  const steering = new Steering(course, () => state);
  /** Asks for `directions` at once, and returns those of the next `steps`. */
  return (directions: number[], steps: number) => {
    for (const direction of directions) steering.steer(direction);
    return Array.from({ length: steps }, () => {
      const direction = steering.next();
      if (direction !== null) maze.step(state, [direction]);
      assert.equal(state.outcome, null);
      return direction;
    });
  };
}

Deno.test("two turns are queued, and neither repeats nor reversals take a place", () => {
  assert.deepEqual(steered()([RIGHT, LEFT, UP, UP, DOWN, LEFT, DOWN], 3), [UP, LEFT, LEFT]);
});

Deno.test("a reversal as the first key turns the snake round, and it waits again", () => {
  const play = steered();
  assert.deepEqual(play([], 1), [null]);
  assert.deepEqual(play([LEFT], 3), [DOWN, LEFT, null]);
  assert.deepEqual(play([LEFT], 2), [LEFT, LEFT]);
});

Deno.test("it turns round on whichever side has room, and stays put if neither has", () => {
  const { garden } = maze.start(numberedSeed(1));
  const hedged = (...hedges: number[]) => {
    const rows = garden.rows.map((row, y) => hedges.includes(y) ? "#".repeat(23) : row);
    return steered({ garden: { ...garden, rows } })([LEFT], 3);
  };
  assert.deepEqual([hedged(9), hedged(7, 9)], [[UP, LEFT, null], [null, null, null]]);
});

Deno.test("keys count for nothing on the way into a garden, where the snake then waits", () => {
  const play = steered({ snake: straightSnake({ x: 22, y: 8 }, 4), food: [], msLeft: 9000 });
  assert.deepEqual(play([], 2), [RIGHT, RIGHT]);
  assert.deepEqual(play([UP], 5), [RIGHT, RIGHT, RIGHT, null, null]);
  assert.deepEqual(play([DOWN], 2), [DOWN, DOWN]);
});

Deno.test("a body through a portal is one unbroken curve, drawn in two places", () => {
  const { curve, stretches } = spineOf([
    { x: 19, y: 3 },
    { x: 18, y: 3, entry: { x: 4, y: 8 } },
    { x: 3, y: 8 },
  ]);
  assert.deepEqual(curve.cells, straightSnake({ x: 19, y: 3 }, 3));
  assert.deepEqual(stretches, [
    { from: 0, to: 1, shift: { x: 0, y: 0 } },
    { from: 1, to: Infinity, shift: { x: -14 * 30, y: 5 * 30 } },
  ]);
});
