// What every ranked mode promises, whatever its game.

import assert from "node:assert/strict";
import { hash } from "node:crypto";
import * as fc from "fast-check";
import type { Bot } from "@/core/bot.ts";
import { IllegalMove } from "@/core/mode.ts";
import { advance, applyInputs, outcomeOf, startRun, unpack } from "@/core/run.ts";
import { GAMES } from "@/game/catalog.ts";
import { numberedSeed, playRun } from "../support/bot_runs.ts";
import { PLAYERS } from "../support/players.ts";
import golden from "./golden.json" with { type: "json" };

for (const game of GAMES) {
  for (const { id, rules } of game.modes.filter((mode) => mode.ranked)) {
    const name = `${game.id}/${id}`;
    const seed = numberedSeed(7);
    let cached: ReturnType<typeof playRun> | undefined;
    const played = () => cached ??= playRun(rules, seed, PLAYERS[name]() as Bot<unknown>);

    // A released mode's results never change: retuned rules need a new mode id.
    Deno.test(`${name}: the golden run ends as it always has`, () => {
      const { outcome, progress: { state, steps } } = played();
      const digest = hash("sha1", JSON.stringify(state)).slice(0, 12);
      const actual = `${outcome}, score ${rules.score(state)}, ${steps} steps, state ${digest}`;
      assert.equal(actual, golden[name as keyof typeof golden], `"${name}": "${actual}"`);
      assert.ok(rules.ranked(state));
    });

    Deno.test(`${name}: a run cut at any step and passed through JSON ends the same`, () => {
      const { inputs, progress: whole } = played();
      const moves = inputs.flatMap((input) => {
        const { move, steps } = unpack(rules, input);
        return Array(steps).fill(move);
      });
      const cuts = fc.uniqueArray(fc.nat(moves.length), { minLength: 1 });
      const property = fc.property(cuts, (steps) => {
        let progress = startRun(rules, seed, {});
        for (const move of moves) {
          if (steps.includes(progress.steps)) progress = JSON.parse(JSON.stringify(progress));
          advance(rules, progress, move);
        }
        assert.equal(JSON.stringify(progress), JSON.stringify(whole));
      });
      fc.assert(property, { seed: 1, numRuns: 12 });
    });

    Deno.test(`${name}: a log copied to another seed rarely does as well`, () => {
      const { inputs, progress: original } = played();
      const copies = Array.from({ length: 40 }, (_, other) => {
        const progress = startRun(rules, numberedSeed(100 + other), {});
        try {
          applyInputs(rules, progress, inputs);
        } catch (error) {
          if (!(error instanceof IllegalMove)) throw error;
        }
        return progress;
      });
      const asGood = copies.filter((copy) =>
        outcomeOf(rules, copy) && rules.ranked(copy.state) &&
        rules.score(copy.state) >= rules.score(original.state) * 0.75
      );
      assert.ok(asGood.length <= 2, `${asGood.length} of 40`);
    });

    Deno.test(`${name}: any move is either played or refused with the state untouched`, () => {
      const number = fc.oneof(fc.integer({ min: -1, max: 15 }), fc.maxSafeInteger());
      const property = fc.property(fc.array(fc.array(number, { maxLength: 5 })), (moves) => {
        const state = rules.start(seed, {});
        for (const move of moves) {
          if (rules.outcome(state)) return;
          const before = JSON.stringify(state);
          try {
            rules.step(state, move);
          } catch (error) {
            assert.ok(error instanceof IllegalMove, `${error}`);
            assert.equal(JSON.stringify(state), before);
          }
        }
      });
      fc.assert(property, { seed: 1, numRuns: 200 });
    });
  }
}
