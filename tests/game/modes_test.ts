// What every mode and match mode promises, whatever its game.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkedScore, IllegalMove, type Mode, type Move } from "@/core/mode.ts";
import { advance, applyInputs, outcomeOf, startRun, unpack } from "@/core/run.ts";
import { GAMES } from "@/game/catalog.ts";
import { numberedSeed } from "../support/bot_runs.ts";
import {
  decodeLog,
  type GoldenRun,
  missingOptions,
  readGolden,
  resultOf,
} from "../support/golden.ts";
import { TESTED_MODES } from "../support/players.ts";
import { withImpureTrapped } from "../support/purity.ts";

const MUTATIONS = 400;
/** At least this share of mutated moves is played, and at least this share is refused. */
const FAIR_SHARE = 0.1;

/** Mostly a small slip in one number, which leaves a move close to a legal one. */
const mutation = fc.oneof(
  { weight: 6, arbitrary: edit(fc.constantFrom(-2, -1, 1, 2), (old, by) => [old + by]) },
  { weight: 2, arbitrary: edit(fc.nat(3), (_, value) => [value]) },
  { weight: 1, arbitrary: edit(fc.maxSafeInteger(), (_, value) => [value]) },
  { weight: 1, arbitrary: edit(fc.nat(15), (old, value) => [old, value]) },
  { weight: 1, arbitrary: edit(fc.nat(), () => []) },
);

function edit(values: fc.Arbitrary<number>, replace: (old: number, value: number) => number[]) {
  return fc.tuple(fc.nat(), values).map(([place, value]) => (move: Move) => {
    const index = place % Math.max(1, move.length);
    return move.toSpliced(index, 1, ...replace(move[index] ?? 0, value));
  });
}

function movesOf(rules: Mode, { log }: GoldenRun): Move[] {
  return decodeLog(log).flatMap((input) => {
    const { move, steps } = unpack(rules, input);
    return Array(steps).fill(move);
  });
}

/** Whether `move` is played. If so it leaves a sound state, and if not an untouched one. */
function isPlayed(rules: Mode, stateJson: string, move: Move): boolean {
  const state = JSON.parse(stateJson);
  try {
    rules.step(state, move);
  } catch (error) {
    assert.ok(error instanceof IllegalMove, `[${move}] threw ${error}`);
    assert.equal(JSON.stringify(state), stateJson, `[${move}] was refused, but changed the state`);
    return false;
  }
  checkedScore(rules, state);
  rules.outcome(state);
  assert.doesNotMatch(rules.summary(state), /undefined|NaN/);
  return true;
}

Deno.test("every mode that has a golden run is still in the catalog", () => {
  const recorded = GAMES.flatMap(({ id }) => readGolden(id).map(({ mode }) => `${id}/${mode}`));
  const listed = TESTED_MODES.map(({ game, id }) => `${game}/${id}`);
  assert.deepEqual(recorded.filter((name) => !listed.includes(name)), []);
});

for (const mode of TESTED_MODES) {
  const { game, id, rules } = mode;
  const name = `${game}/${id}`;
  const runs = readGolden(game).filter((run) => run.mode === id);

  Deno.test(`${name}: every choice of its options has a golden run`, () => {
    assert.deepEqual(missingOptions(mode, runs), [], "Record them with: deno task golden");
  });
  if (runs.length === 0) continue;
  const [first] = runs;
  const start = () => startRun(rules, first.seed, first.options);

  // Retuned rules need a new mode id.
  Deno.test(`${name}: stored logs end as they always have, with no impure built-in`, () => {
    for (const { seed, options, log, result } of runs) {
      const inputs = decodeLog(log);
      assert.deepEqual(withImpureTrapped(() => resultOf(rules, seed, options, inputs)), result);
    }
  });

  Deno.test(`${name}: a run cut at any step and passed through JSON ends the same`, async () => {
    const moves = movesOf(rules, first);
    const playCutAt = (steps: number[]) => {
      let progress = start();
      for (const move of moves) {
        if (steps.includes(progress.steps)) progress = JSON.parse(JSON.stringify(progress));
        advance(rules, progress, move);
      }
      return JSON.stringify(progress);
    };
    const whole = playCutAt([]);
    const cuts = fc.uniqueArray(fc.nat(moves.length), { minLength: 1 });
    const property = fc.property(cuts, (steps) => assert.equal(playCutAt(steps), whole));
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  Deno.test(`${name}: a mutated move is played, or refused with the state untouched`, async () => {
    const moves = movesOf(rules, first);
    const mutations = await fc.sample(mutation, { seed: 1, numRuns: MUTATIONS });
    const progress = start();
    const played = withImpureTrapped(() =>
      mutations.filter((mutate, index) => {
        const step = Math.floor(index / MUTATIONS * moves.length);
        while (progress.steps < step) advance(rules, progress, moves[progress.steps]);
        return isPlayed(rules, JSON.stringify(progress.state), mutate(moves[step]));
      })
    );
    const share = played.length / MUTATIONS;
    assert.ok(share >= FAIR_SHARE && share <= 1 - FAIR_SHARE, `${share} of them were played`);
  });

  if (!rules.ranked) continue;

  Deno.test(`${name}: a log copied to another seed rarely does as well`, () => {
    assert.ok(first.result.ranked);
    const inputs = decodeLog(first.log);
    const copies = Array.from({ length: 40 }, (_, other) => {
      const progress = startRun(rules, numberedSeed(100 + other), first.options);
      try {
        applyInputs(rules, progress, inputs);
      } catch (error) {
        if (!(error instanceof IllegalMove)) throw error;
      }
      return progress;
    });
    const asGood = copies.filter((copy) =>
      outcomeOf(rules, copy) && rules.ranked?.(copy.state) &&
      rules.score(copy.state) >= first.result.score * 0.75
    );
    assert.ok(asGood.length <= 2, `${asGood.length} of 40`);
  });
}
