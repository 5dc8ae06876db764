import assert from "node:assert/strict";
import { IllegalMove, type Mode } from "@/core/mode.ts";
import {
  applyInputs,
  MAX_PLAY_MS,
  MAX_TURNS,
  MIN_STEP_MS,
  outcomeOf,
  startRun,
  stepThrough,
} from "@/core/run.ts";
import { findMode } from "@/server/games.ts";
import { numberedSeed, playWithBot } from "../support/bot_runs.ts";
import { PLAYERS } from "../support/players.ts";

/** Adds up its moves, and is won at 10. */
const turns: Mode<{ sum: number }> = {
  start: () => ({ sum: 0 }),
  step: (state, [amount]) => (state.sum += amount, []),
  outcome: (state) => state.sum >= 10 ? "won" : null,
  score: (state) => state.sum,
  ranked: () => true,
  summary: () => "",
};
const ticks: Mode<{ sum: number }> = { ...turns, stepMs: () => 1000 };

function after(mode: Mode, inputs: number[][]) {
  const progress = startRun(mode, "", {});
  applyInputs(mode, progress, inputs);
  return progress;
}

Deno.test("holding a move for a + b steps equals holding it for a and then b", () => {
  assert.deepEqual(after(ticks, [[5, 1]]), after(ticks, [[2, 1], [3, 1]]));
});

Deno.test("the last input may outlast the run, and only the steps applied count", () => {
  assert.deepEqual(after(ticks, [[1e15, 2]]), { state: { sum: 10 }, steps: 5, playMs: 5000 });
});

Deno.test("a count under 1 and an input after the end are illegal", () => {
  for (const inputs of [[[0, 1]], [[-1, 1]], [[]], [[1, 10], [1, 0]]]) {
    assert.throws(() => after(ticks, inputs), IllegalMove);
  }
});

Deno.test("an endless input can be stopped after any step", () => {
  const progress = startRun(ticks, "", {});
  stepThrough(ticks, progress, [[1e15, 0]]).take(5).toArray();
  assert.equal(progress.playMs, 5000);
});

Deno.test("a real-time run is lost after two hours, and a turn-based one at its cap", () => {
  const timed = after(ticks, [[1, 3], [1e15, 0]]);
  assert.deepEqual([outcomeOf(ticks, timed), timed.playMs], ["lost", MAX_PLAY_MS]);
  assert.equal(outcomeOf(turns, after(turns, Array(MAX_TURNS - 1).fill([0]))), null);
  assert.equal(outcomeOf(turns, after(turns, Array(MAX_TURNS).fill([0]))), "lost");
});

Deno.test("no mode takes a step shorter than the server's arithmetic assumes", () => {
  for (const [name, createBot] of Object.entries(PLAYERS)) {
    const { rules } = findMode(...name.split("/") as [string, string]);
    if (!rules.stepMs) continue;
    playWithBot(rules, startRun(rules, numberedSeed(1), {}), createBot(), ({ state, steps }) => {
      assert.ok(Number(rules.stepMs?.(state)) >= MIN_STEP_MS, name);
      return steps >= 3000;
    });
  }
});
