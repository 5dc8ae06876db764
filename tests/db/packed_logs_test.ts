// The migration that packs logs, on the layout before it.

import assert from "node:assert/strict";
import type { Kysely } from "kysely";
import { appendInputs } from "@/db/appends.ts";
import { backUp } from "@/db/copy.ts";
import { openDatabase } from "@/db/database.ts";
import { readInputs } from "@/db/logs.ts";
import { MIGRATIONS } from "@/db/migrations/index.ts";
import { readStoredBytes, RUN_BYTES } from "@/db/stored_bytes.ts";
import type { Tables } from "@/db/tables.ts";
import { blankRun } from "@/tools/bench/recorded_run.ts";
import { scratchFolder } from "../cli/program.ts";
import { databaseTest } from "./support.ts";

const NAMES = Object.keys(MIGRATIONS).sort();
const BEFORE = NAMES[NAMES.indexOf("011_packed_logs") - 1];

const LOG = Array.from({ length: 3210 }, (_, at) => [1 + at % 2, at * 37 % 1000, 1e15]);
const MATCH_BYTES = 1234;

/** How long each run's log is, and how many inputs each of its rows holds. */
const RUNS = {
  a: { inputCount: 3210, perRow: 7, outcome: "lost", playMs: 300_001 },
  b: { inputCount: 0, perRow: 1, outcome: null, playMs: 0 },
  c: { inputCount: 2500, perRow: 2400, outcome: "won", playMs: 300_000 },
  d: { inputCount: 1000, perRow: 999, outcome: null, playMs: 1 },
  e: { inputCount: 1500, perRow: 70, outcome: null, playMs: 1 },
} as const;

type OldDb = Kysely<Tables & { inputs: { runId: string; position: number; inputs: string } }>;

async function openOld(url: string): Promise<OldDb> {
  return await openDatabase(url, { upTo: BEFORE }) as unknown as OldDb;
}

async function fill(url: string): Promise<void> {
  await using db = await openOld(url);
  await db.insertInto("players").values({ id: "p", name: "P", createdAt: 0, banned: 0 }).execute();
  let storedBytes = MATCH_BYTES;
  for (const [id, { perRow, ...run }] of Object.entries(RUNS)) {
    await db.insertInto("runs")
      .values({ ...blankRun("snake/fast", "p"), ...run, id, slot: null, state: "{}" }).execute();
    const rows = [];
    for (let position = 0; position < run.inputCount; position += perRow) {
      const inputs = LOG.slice(position, Math.min(position + perRow, run.inputCount));
      rows.push({ runId: id, position, inputs: JSON.stringify(inputs) });
    }
    if (rows.length > 0) await db.insertInto("inputs").values(rows).execute();
    if (run.outcome) storedBytes += rows.reduce((sum, row) => sum + 100 + row.inputs.length, 602);
  }
  await db.updateTable("players").set({ storedBytes }).execute();
}

async function contentsOf(url: string) {
  await using db = await openOld(url);
  return {
    tables: (await db.introspection.getTables()).map(({ name }) => name),
    players: await db.selectFrom("players").selectAll().execute(),
    runs: await db.selectFrom("runs").selectAll().orderBy("id").execute(),
    inputs: await db.selectFrom("inputs").selectAll().orderBy("runId").orderBy("position")
      .execute(),
  };
}

async function assertMigratesWhole(url: string): Promise<void> {
  await using db = await openDatabase(url);
  for (const [id, { inputCount }] of Object.entries(RUNS)) {
    assert.deepEqual(await readInputs(db, id, 0, inputCount), LOG.slice(0, inputCount));
    assert.deepEqual(await readInputs(db, id, 2001, 9999), LOG.slice(2001, inputCount));
  }
  const runs = await db.selectFrom("runs").select(["state", "outcome", RUN_BYTES.as("bytes")])
    .orderBy("id").execute();
  assert.deepEqual(runs.map(({ state }) => state), ["{}", "{}", "", "{}", "{}"]);
  assert.equal(await readStoredBytes(db, "p"), MATCH_BYTES + runs[0].bytes + runs[2].bytes);

  for (const id of ["b", "d", "e"] as const) {
    const from = RUNS[id].inputCount;
    const after = { ...blankRun("snake/fast", "p"), inputCount: LOG.length };
    assert.ok(await appendInputs(db, id, from, LOG.slice(from), after));
    assert.deepEqual(await readInputs(db, id, 0, LOG.length), LOG);
  }
}

databaseTest("logs are packed whole, in the database and in a backup from before", async (url) => {
  await using folder = await scratchFolder();
  await fill(url);
  await backUp(url, `${folder.path}/backup.db`);
  await assertMigratesWhole(url);
  await assertMigratesWhole(`${folder.path}/backup.db`);
});

databaseTest("packing that fails or is killed at its very end changes nothing", async (url) => {
  await fill(url);
  const before = await contentsOf(url);
  for (const ending of ['throw new Error("Failed.")', 'Deno.kill(Deno.pid, "SIGKILL")']) {
    const script = `
      import { openDatabase } from "@/db/database.ts";
      import { MIGRATIONS } from "@/db/migrations/index.ts";
      const { up } = MIGRATIONS["011_packed_logs"];
      MIGRATIONS["011_packed_logs"] = { up: (db) => up(db).then(() => { console.log("packed"); ${ending} }) };
      await openDatabase(Deno.args[0]);`;
    const { success, stdout } = await new Deno.Command(Deno.execPath(), {
      args: ["eval", script, url],
    }).output();
    assert.deepEqual([success, new TextDecoder().decode(stdout)], [false, "packed\n"]);
    assert.deepEqual(await contentsOf(url), before);
  }
  await assertMigratesWhole(url);
});
