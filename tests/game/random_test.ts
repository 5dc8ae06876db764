import assert from "node:assert/strict";
import * as fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { randomInt } from "@/core/random.ts";

Deno.test("draws are those of pure-rand, on which the released modes' results rest", () => {
  const states = fc.array(fc.integer(), { minLength: 4, maxLength: 4 });
  const spans = fc.oneof(fc.nat(20), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
  fc.assert(
    fc.property(states, fc.integer(), fc.array(spans), (random, min, spans) => {
      const generator = xoroshiro128plusFromState([...random]);
      for (const span of spans) {
        assert.equal(randomInt(random, min, min + span), uniformInt(generator, min, min + span));
      }
      assert.deepEqual(random, generator.getState());
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a draw from no choices, or from too many, is refused", () => {
  assert.throws(() => randomInt([1, 2, 3, 4], 0, -1), /Cannot draw 0 to -1/);
  assert.throws(() => randomInt([1, 2, 3, 4], 0, 2 ** 32), RangeError);
});
