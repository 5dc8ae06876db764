import assert from "node:assert/strict";
import { createBoss } from "@/game/aircraft/rules/arcade/boss.ts";
import { ENEMIES } from "@/game/aircraft/rules/arcade/enemy_kinds.ts";
import { fire } from "@/game/aircraft/rules/arcade/flight.ts";
import { type Pattern, type PatternName, PATTERNS } from "@/game/aircraft/rules/arcade/patterns.ts";
import { startAt } from "@/game/aircraft/rules/arcade/rules.ts";
import { patternOf } from "@/game/aircraft/rules/arcade/shell_pattern.ts";
import { type ArcadeState, stageOf } from "@/game/aircraft/rules/arcade/state.ts";
import { blitz } from "@/game/aircraft/rules/blitz/rules.ts";
import { numberedSeed } from "../support/bot_runs.ts";

function assertTold(state: ArcadeState, name: PatternName) {
  const { delay = 0, every }: Pattern = PATTERNS[name];
  state.enemyShells = [];
  for (let row = 0; row < 20; row++) {
    fire(state, { x: 400, y: 50 * row }, name, delay + every * row, []);
  }
  assert.deepEqual(
    new Set(state.enemyShells.map((shell) => patternOf(state, shell))),
    new Set([name]),
  );
}

Deno.test("every shell's attack can be told, in each stage, loop and boss's phase", () => {
  const seed = numberedSeed(1);
  const states = [
    ...Array.from({ length: 15 }, (_, stage) => startAt(seed, stage + 1, null)),
    ...[1, 2].map((stage) => ({ ...blitz.start(seed, {}), stage })),
  ];
  for (const state of states) {
    for (const { fires, bursts } of Object.values(ENEMIES)) {
      for (const name of [fires, bursts]) if (name) assertTold(state, name);
    }
    stageOf(state).boss.phases.forEach(({ patterns }, phase) => {
      state.boss = { ...createBoss(state), phase };
      for (const name of patterns) assertTold(state, name);
    });
  }
});
