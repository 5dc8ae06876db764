import assert from "node:assert/strict";
import * as fc from "fast-check";
import { writeAppend, writeAppendWithOthers } from "@/db/appends.ts";
import { transaction } from "@/db/database.ts";
import { BLOCK_INPUTS, packAppend, readInputs, readLogJson } from "@/db/logs.ts";
import { packInputs, unpackInputs } from "@/db/packed_inputs.ts";
import { findRun } from "@/db/runs.ts";
import type { Db } from "@/db/tables.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";
import { assertWhole } from "./support.ts";

const LOG = Array.from({ length: 4500 }, (_, at) => at % 7 ? [1, at, at % 3] : []);

async function rowOf(db: Db, id: string) {
  const run = await findRun(db, id);
  assert.ok(run);
  return run;
}

async function appendOf(db: Db, id: string, inputs: number[][], ends = false) {
  const run = await rowOf(db, id);
  const from = run.inputCount;
  const growth = await packAppend(db, id, from, inputs, ends);
  return { id, from, ...growth, after: { ...run, inputCount: from + inputs.length } };
}

Deno.test("any inputs come back from packing as they were", () => {
  const limits = fc.constantFrom(Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 63, -64, 8192);
  const number = fc.oneof(fc.integer({ min: -3, max: 300 }), fc.maxSafeInteger(), limits);
  fc.assert(
    fc.property(fc.array(fc.array(number, { maxLength: 8 }), { size: "medium" }), (inputs) => {
      assert.deepEqual(unpackInputs(packInputs(inputs)), inputs);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("pieces that databases hold stay readable, and one cut short is an error", () => {
  const plain = Uint8Array.fromHex("00080006060004000602feffffffffffff1f02e80705f307000200");
  assert.deepEqual(unpackInputs(plain), [[3, 500, 1], [1, 498, 0], [], [2 ** 53 - 1, -7]]);
  const deflated = Uint8Array.fromHex("01ab606261201f303151a099858189856c0000");
  assert.deepEqual(unpackInputs(deflated), Array.from({ length: 60 }, (_, at) => [1, at * at]));
  assert.throws(() => unpackInputs(plain.subarray(0, -1)), /cut short/);
});

arcadeTest(
  "a log reads the same however it was appended",
  async (site) => {
    const { db } = site.arcade;
    const { run } = await site.client().start();
    const cuts = [0, 1, 2, 999, 1000, 1001, 1500, 3700, 4000, 4100, 4400, LOG.length];
    for (const [index, to] of cuts.slice(1).entries()) {
      const append = await appendOf(db, run, LOG.slice(cuts[index], to), to === LOG.length);
      assert.ok(await writeAppendWithOthers(db, append) || await writeAppend(db, append));
      assert.equal(await writeAppend(db, append), false);
      for (const from of [0, to >> 1, to - 1]) {
        assert.deepEqual(await readInputs(db, run, from, to), LOG.slice(from, to));
      }
      const json = await Array.fromAsync(readLogJson(db, run, to));
      assert.equal(json.join(""), JSON.stringify(LOG.slice(0, to)));
    }
    const blocks = await db.selectFrom("logBlocks").select("position").orderBy("position")
      .execute();
    assert.deepEqual(blocks.map(({ position }) => position / BLOCK_INPUTS), [0, 1, 2, 3, 4]);
    assert.deepEqual(await db.selectFrom("logPieces").selectAll().execute(), []);
  },
);

arcadeTest("a short finished run keeps no state, and still shows it", async (site) => {
  const player = site.client();
  const save = await player.start("snake", "fast");
  const { progress } = await player.play(save, foodChaser());
  assert.deepEqual((await player.get(`/api/runs/${save.run}`)).state, progress.state);
  assert.equal((await rowOf(site.arcade.db, save.run)).state, "");
  await assertWhole(site);
});

postgresTest("appends that share a statement win or lose each for itself", async () => {
  await using site = await TestArcade.open({ DATABASE_URL: await newPostgresDatabase() });
  const { db } = site.arcade;
  const start = async () => (await site.client().start()).run;
  const [plain, contested, locked, stale] = await Promise.all([start(), start(), start(), start()]);
  const state = '{"NULL, \\"quoted\\"": [\\\\, {}]}';
  const appends = await Promise.all(
    [plain, contested, contested, locked, stale].map((id, at) => appendOf(db, id, [[1, at]])),
  );
  appends[0].after.state = state;
  await writeAppend(db, appends[4]);

  const written = await transaction(db, async (trx) => {
    await trx.updateTable("runs").set({ hidden: 0 }).where("id", "=", locked).execute();
    return Promise.all(appends.map((append) => writeAppendWithOthers(db, append)));
  });
  const winner = written[1] ? 1 : 2;
  assert.deepEqual(written, [true, winner === 1, winner === 2, false, false]);
  assert.deepEqual(
    await Promise.all([plain, contested, locked, stale].map((id) => readInputs(db, id, 0, 9))),
    [[[1, 0]], [[1, winner]], [], [[1, 4]]],
  );
  assert.equal((await rowOf(db, plain)).state, state);
});

arcadeTest("lookups at the same moment each get their own answer", async (site) => {
  const { db } = site.arcade;
  const [first, second] = [(await site.client().start()).run, (await site.client().start()).run];
  const odd = ["", "NULL", '"},{\\', "\0", "$1"];
  const ids = Array(30).fill([first, ...odd, second, first]).flat();
  const alone = new Map([[first, await rowOf(db, first)], [second, await rowOf(db, second)]]);
  assert.deepEqual(
    await Promise.all(ids.map((id) => findRun(db, id))),
    ids.map((id) => alone.get(id)),
  );
});
