import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { BLOCK_INPUTS, readInputs } from "@/db/logs.ts";
import { packInputs } from "@/db/packed_inputs.ts";
import { findRun } from "@/db/runs.ts";
import { findCopies } from "@/server/admin/copies.ts";
import { scratchFolder } from "../cli/program.ts";
import { assertWhole } from "../db/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { dailyLog, finishDaily, Host } from "./support.ts";

arcadeTest("one action hides 99 copies of a daily log, and one undoes it", async (site) => {
  const log = await dailyLog(site, "tactics");
  const runs = [];
  for (let count = 0; count < 100; count++) {
    runs.push(
      (await finishDaily(site.client(), "tactics", log, count % 10 === 1 ? 17 : undefined)).run,
    );
  }
  const board = () => site.client().get("/api/leaderboard?game=tactics&mode=daily");
  const host = await Host.enter(site);
  assert.match(await host.read("/admin/copies"), /99 copies by 99 players/);

  const id = await host.order({ action: "hide-copies", log: await host.copiedLog() });
  assert.deepEqual((await board()).entries.map(({ run }) => run), [runs[0]]);
  assert.match(await host.read(`/admin/copies?done=${id}`), /Hid 99 copies.*No copies/);
  await host.undo(id);
  assert.equal((await board()).total, 100);
}, { RATE_LIMIT: "off" });

arcadeTest("how held inputs were cut does not matter, but one other move does", async (site) => {
  const log = await dailyLog(site, "snake");
  const [steps, ...lastMove] = log[log.length - 1];
  const stepByStep = log.flatMap(([steps, ...move]) => Array(steps).fill([1, ...move]));
  const heldPastTheEnd = [...log.slice(0, -1), [steps + 50, ...lastMove]];
  const runs = [];
  for (const inputs of [log, stepByStep, heldPastTheEnd, log]) {
    runs.push((await finishDaily(site.client(), "snake", inputs, 900)).run);
  }
  await assertWhole(site);
  const other = packInputs([[log[0][0], log[0][1] + 1], ...log.slice(1, BLOCK_INPUTS)]);
  await site.arcade.db.updateTable("logBlocks").set({ packed: other })
    .where("runId", "=", runs[3]).where("position", "=", 0).execute();

  const { groups, complete } = await findCopies(site.arcade);
  assert.deepEqual(
    [complete, groups.map(({ first, examples }) => [first, ...examples].map(({ id }) => id))],
    [true, [runs.slice(0, 3)]],
  );
}, { RATE_LIMIT: "off" });

Deno.test("a run that the first release stored counts as the earlier one", async () => {
  await using folder = await scratchFolder();
  copyFileSync("tests/fixtures/0.1.0.db", `${folder.path}/arcade.db`);
  await using site = await TestArcade.open({ DATABASE_URL: `${folder.path}/arcade.db` });
  const { db } = site.arcade;
  const { id } = await db.selectFrom("runs").select("id").where("rankedDay", "is not", null)
    .where("score", ">", 0).orderBy("inputCount").executeTakeFirstOrThrow();
  const old = await findRun(db, id);
  assert.ok(old);
  site.setTime(new Date(old.savedAt + 3 * 86_400_000).toISOString());
  const copier = site.client();
  const { run } = await copier.start(old.game, old.mode, { rival: id });
  site.wait(old.playMs);
  const inputs = await readInputs(db, id, 0, old.inputCount);
  await copier.ok("POST", "/api/leaderboard", { run, from: 0, inputs });

  const [{ first, examples }] = (await findCopies(site.arcade)).groups;
  assert.deepEqual([first.id, examples[0].id], [id, run]);
});
