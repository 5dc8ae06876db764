import assert from "node:assert/strict";
import { SharedReads } from "@/server/contests/shared_reads.ts";

Deno.test("those who ask together share a read, but never one that has begun", async () => {
  const reads = new SharedReads<number>();
  const [begun, release] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  let count = 0;
  const ask = () =>
    reads.read("a", async () => {
      const own = ++count;
      begun.resolve();
      await release.promise;
      return own;
    });
  const early = [ask(), ask()];
  await begun.promise;
  const late = [ask(), ask()];
  release.resolve();
  assert.deepEqual(await Promise.all([...early, ...late]), [1, 1, 2, 2]);
});
