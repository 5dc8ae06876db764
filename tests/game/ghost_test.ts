import assert from "node:assert/strict";
import { Ghost } from "@/client/play/ghost.ts";
import { advance, startRun, unpack } from "@/core/run.ts";
import { GAMES } from "@/game/catalog.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";
import { PLAYERS } from "../support/players.ts";

for (const { id: game, modes } of GAMES) {
  const [{ id, rules }] = modes.filter(({ ranked }) => ranked);
  Deno.test(`${game}/${id}: a run is level with its own ghost all the way, also after starting over`, () => {
    const seed = numberedSeed(7);
    const { inputs, progress: end } = playRun(rules, seed, PLAYERS[`${game}/${id}`]() as never);
    const ghost = new Ghost(
      { seed, options: {}, inputs, steps: end.steps, player: { name: "" } } as never,
      rules,
    );
    for (let attempt = 0; attempt < 2; attempt++) {
      const own = startRun(rules, seed, {});
      assert.deepEqual(ghost.follow(own, 1)?.state, own.state);
      for (const { move, steps } of inputs.map((input) => unpack(rules, input))) {
        for (let step = 0; step < steps; step++) {
          advance(rules, own, move);
          ghost.follow(own, rules.stepMs ? step % 4 / 4 : 1);
          assert.equal(ghost.pace.peek().lead, 0);
        }
      }
      assert.deepEqual(ghost.pace.peek(), { score: rules.score(end.state), lead: 0, ended: true });
    }
  });
}
