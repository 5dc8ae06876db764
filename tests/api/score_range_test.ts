import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { MAX_SCORE } from "@/core/mode.ts";
import { findMode } from "@/server/games.ts";
import { arcadeTest } from "../support/arcade.ts";
import { playRun } from "../support/bot_runs.ts";
import { PLAYERS } from "../support/players.ts";

arcadeTest(
  "a score that is no whole number in range is neither stored nor ranked",
  async (site) => {
    const { rules } = findMode("gomoku", "gauntlet");
    const player = site.client();
    const { run, seed } = await player.start("gomoku", "gauntlet");
    const { inputs } = playRun(rules, seed, PLAYERS["gomoku/gauntlet"]() as Bot<unknown>);
    const [{ score }, { error }] = [rules, console];
    console.error = () => {};
    try {
      for (const wrong of [-5, 1.5, MAX_SCORE + 1]) {
        rules.score = () => wrong;
        const finish = await player.call("POST", "/api/leaderboard", { run, from: 0, inputs });
        const save = await player.call("POST", "/api/save", { run, from: 0, inputs: [inputs[0]] });
        assert.deepEqual([finish.status, save.status], [500, 500]);
      }
    } finally {
      [rules.score, console.error] = [score, error];
    }
    const save = await player.get("/api/load?game=gomoku");
    assert.deepEqual([save.score, save.inputCount], [0, 0]);
    assert.deepEqual((await player.get("/api/leaderboard?game=gomoku")).entries, []);
  },
);
