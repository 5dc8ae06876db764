import assert from "node:assert/strict";
import { analyse, WIN_SCORE } from "@/game/gomoku/engine/players.ts";
import { BLACK, WHITE } from "@/game/gomoku/rules/board.ts";
import type { GameRecord } from "@/game/gomoku/rules/psq.ts";
import type { EngineQuestion } from "@/game/gomoku/ui/engine_client.ts";
import { Review } from "@/game/gomoku/ui/review.ts";

/** The real engine at a small fixed effort. It gives even chances to what it has not proved. */
function ask({ position }: EngineQuestion) {
  let polls = 0;
  const { move, score } = analyse(position, () => ++polls > 3);
  return Promise.resolve({ move, chance: Math.abs(score) < WIN_SCORE ? 0.5 : Number(score > 0) });
}

/** Black plays the given columns of the middle row, and White far away. */
async function reviewOf(columns: number[], record: Partial<GameRecord>) {
  const moves = columns.flatMap((x, index) => [7 * 15 + x, 3 * index]);
  const review = new Review({ size: 15, moves, ...record });
  await review.analyse({ ask }, new AbortController().signal);
  return review;
}

Deno.test("a review does not call a point that makes six a win where it is none", async () => {
  const columns = [3, 8, 4, 7, 5];
  assert.equal((await reviewOf(columns, {})).blackChance(10), 1);
  for (const rule of ["standard", "renju"] as const) {
    const review = await reviewOf(columns, { rule, winner: BLACK });
    assert.equal(review.verdicts.value[10], undefined);
    assert.equal(review.losingMove, null);
  }
});

Deno.test("a resigned game has a losing move only if the board was lost", async () => {
  const openFour = [5, 6, 7, 8];
  const { losingMove } = await reviewOf(openFour, { winner: BLACK });
  assert.ok(losingMove !== null && losingMove % 2 === 1 && losingMove <= 5);
  assert.equal((await reviewOf(openFour, { winner: WHITE })).losingMove, null);
});
