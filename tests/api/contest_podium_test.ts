import assert from "node:assert/strict";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Podium, RunnersUp } from "@/client/contests/Podium.tsx";

/** The positions in the standings that the podium names, and those that the list below it does. */
function named(ranks: number[]): number[][] {
  const standings = ranks.map((rank, at) => (
    { rank, points: 100 - rank, player: { id: `${at}`, name: `${at}` }, rounds: [] }
  ));
  return [Podium, RunnersUp].map((Part) =>
    [...renderToString(h(Part, { standings })).matchAll(/(\d+)<\/bdi>/g)]
      .map(([, name]) => Number(name))
  );
}

Deno.test("Whoever a shared step has no room for is named before those behind them", () => {
  assert.deepEqual(named([1, 2, 3, 4]), [[0, 1, 2], [3]]);
  assert.deepEqual(named([1, 1, 1, 1, 1, 6]), [[0, 1, 2, 3, 4], [5]]);
  assert.deepEqual(named([1, 2, 2, 2, 2, 6]), [[0, 1, 2, 3], [4, 5]]);
});
