// The checks that hold rules to their contract do catch rules that break it.

import assert from "node:assert/strict";
import { checkedScore, MAX_SCORE, type Mode } from "@/core/mode.ts";
import { withImpureTrapped } from "../support/purity.ts";

Deno.test("a score must be a whole number in range", () => {
  const mode = { score: (state) => state } as Mode<number>;
  for (const score of [0, MAX_SCORE]) assert.equal(checkedScore(mode, score), score);
  for (const score of [-5, 0.5, NaN, Infinity, MAX_SCORE + 1]) {
    assert.throws(() => checkedScore(mode, score), /must be a whole number/);
  }
});

Deno.test("impure built-ins are trapped, and put back afterwards", () => {
  const uses = [
    () => new Date(),
    () => Date.now(),
    () => fetch,
    () => performance.now(),
    () => crypto.randomUUID(),
    () => Math.random(),
    () => [1].map(Math.sin),
    () => (1000).toLocaleString(),
  ];
  for (const use of uses) {
    assert.throws(() => withImpureTrapped<unknown>(use), /may not use/);
    assert.ok(use() !== undefined);
  }
});
