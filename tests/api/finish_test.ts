import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import { startRun } from "@/core/run.ts";
import { hunter, sweeper } from "@/game/aircraft/classic_bot.ts";
import { classic } from "@/game/aircraft/rules/classic.ts";
import { arcadeTest } from "../support/arcade.ts";
import { playRun, playWithBot } from "../support/bot_runs.ts";
import { assertRefused } from "../support/client.ts";
import { PLAYERS } from "../support/players.ts";

for (const [name, createBot] of Object.entries(PLAYERS)) {
  arcadeTest(`${name}: a bot that sees only the state gets onto the board`, async (site) => {
    const [game, mode] = name.split("/");
    const player = site.client();
    // The server picks the seeds, and a bot does not score on them all.
    let result;
    for (let tries = 0; tries < 10 && !result?.rank; tries++) {
      const save = await player.start(game, mode);
      ({ result } = await player.play(save, createBot() as Bot<unknown>));
    }
    const { entries } = await player.get(`/api/leaderboard?game=${game}&mode=${mode}`);
    assert.deepEqual([result?.rank, result?.top], [1, entries]);
    assert.deepEqual([entries[0].run, entries[0].score], [result?.run, result?.score]);
    assertRefused(await player.call("GET", `/api/load?game=${game}`), 404, "no_save");
  });
}

arcadeTest("a blind sweep loses, frees its slot and is not ranked", async (site) => {
  const player = site.client();
  const { result } = await player.play(await player.start(), sweeper());
  assert.deepEqual([result?.outcome, result?.rank, result?.top], ["lost", null, []]);
  assert.deepEqual((await player.get("/api/save")).saves, []);
});

arcadeTest(
  "a finish counts once, however often it is sent, and nothing follows it",
  async (site) => {
    const player = site.client();
    const { run, seed } = await player.start();
    const { inputs, progress } = playRun(classic, seed, hunter());
    const finish = (log = inputs) =>
      player.call("POST", "/api/leaderboard", { run, from: 0, inputs: log });
    assertRefused(await finish(), 422, "too_fast");

    site.wait(progress.playMs);
    const [first, second] = await Promise.all([finish(), finish()]);
    assert.partialDeepStrictEqual(first.body, { outcome: "won", score: progress.state.score });
    assert.deepEqual([second.body, (await finish()).body], [first.body, first.body]);
    assert.equal((await player.get("/api/leaderboard")).total, 1);
    assertRefused(await finish([...inputs, [1, 300, 0]]), 422, "illegal_input", /already ended/);
    assertRefused(await player.call("DELETE", `/api/save?run=${run}`), 404, "not_found");
  },
);

arcadeTest("more than five minutes of play in one append is refused", async (site) => {
  const player = site.client();
  const { run, seed } = await player.start();
  const dodger = hunter();
  const { inputs } = playWithBot(
    classic,
    startRun(classic, seed, {}),
    (state) => [dodger({ ...state, shells: [] })[0], 0],
    ({ playMs }) => playMs > 300_000,
  );
  site.wait(400_000);
  const answer = await player.call("POST", "/api/save", { run, from: 0, inputs });
  assertRefused(answer, 413, "too_large", /5 minutes/);
});

arcadeTest("the board holds a player's best run, and their profile the rest", async (site) => {
  const player = site.client();
  const scores = [];
  for (let count = 0; count < 4; count++) {
    scores.push((await player.play(await player.start(), hunter())).result?.score ?? 0);
  }
  scores.sort((a, b) => b - a);
  const { entries } = await player.get("/api/leaderboard");
  assert.deepEqual(entries.map(({ score }: { score: number }) => score), [scores[0]]);
  const { bests } = await site.client().get(`/api/players/${entries[0].player.id}`);
  assert.deepEqual(bests[0].runs.map(({ score }: { score: number }) => score), scores);
});
