import assert from "node:assert/strict";
import { Allowance } from "@/server/limits/allowance.ts";

Deno.test("each key's allowance returns whole when its own window ends", () => {
  const allowance = new Allowance(3, 100);
  const waits = (key: string, now: number, ...points: number[]) =>
    points.map((spent) => allowance.spend(key, spent, now));
  assert.deepEqual(waits("early", 0, 1, 2, 1), [0, 0, 100]);
  assert.deepEqual(waits("late", 60, 3), [0]);
  assert.deepEqual(waits("early", 99, 1), [1]);
  assert.deepEqual(waits("early", 100, 3, 1), [0, 100]);
  allowance.refund("late", 1);
  assert.deepEqual(waits("late", 110, 1, 1), [0, 50]);
  assert.deepEqual(waits("late", 160, 3), [0]);
  assert.deepEqual(waits("early", 160, 1), [40]);
});
