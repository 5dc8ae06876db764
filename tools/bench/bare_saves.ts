// What saves are measured against: each database's own rate, with no server in front of it.

import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { packInputs } from "@/db/packed_inputs.ts";
import { insertRun } from "@/db/runs.ts";
import type { Arcade } from "@/server/arcade.ts";
import { ROUND_SECONDS, type Trial } from "./load.ts";
import { type Autosave, blankRun } from "./recorded_run.ts";
import { addPlayer, CLASSIC } from "./recording.ts";

const RUNS_PER_CLIENT = 16;
/** About a round's worth. A limit on time would count the wait for the connections. */
const SAVES_PER_CLIENT = 100;

const PGBENCH_SAVE = `
  \\set turn :turn + 1
  \\set run :client_id * ${RUNS_PER_CLIENT} + :turn % ${RUNS_PER_CLIENT}
  begin;
  update "runs" set "savedAt" = :savedAt, "inputCount" = :turn, "steps" = :steps,
    "playMs" = :playMs, "score" = :score, "summary" = :summary, "state" = :state,
    "stateVersion" = :stateVersion where "id" = :run;
  insert into "logPieces" values (:run, :turn, :packed);
  commit;`;

/** Commits of one inserted row on SQLite, as durable as the arcade's. */
export function bareCommits({ settings }: Arcade, autosaves: Autosave[]): Trial {
  const rows = autosaves.map(({ inputs }) => JSON.stringify(inputs));
  return () => {
    using database = new DatabaseSync(`${settings.databaseUrl}.bare`);
    database.exec("pragma journal_mode = wal; pragma synchronous = full");
    database.exec("create table if not exists log (inputs text)");
    const insert = database.prepare("insert into log values (?)");
    const deadline = performance.now() + ROUND_SECONDS * 1000;
    let commits = 0;
    while (performance.now() < deadline) insert.run(rows[commits++ % rows.length]);
    return commits / ROUND_SECONDS;
  };
}

/** A save's two writes to the arcade's own tables on PostgreSQL, by named statements. */
export async function pgbench(
  { db, settings }: Arcade,
  { inputs, after }: Autosave,
  clients: number,
): Promise<Trial> {
  for (let run = 0; run < clients * RUNS_PER_CLIENT; run++) {
    await insertRun(db, { ...blankRun(CLASSIC, (await addPlayer(db)).id), id: `${run}` });
  }
  const packed = `\\x${packInputs(inputs).toHex()}`;
  let round = 0;
  return async () => {
    const variables = Object.entries({ ...after, packed, turn: round++ * SAVES_PER_CLIENT })
      .map(([name, value]) => `--define=${name}=${value}`);
    const options = ["-n", "-Mprepared", `-c${clients}`, `-t${SAVES_PER_CLIENT}`, "-f-"];
    const process = new Deno.Command("pgbench", {
      args: [...options, ...variables, settings.databaseUrl],
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    await new Blob([PGBENCH_SAVE]).stream().pipeTo(process.stdin);
    const { success, stdout } = await process.output();
    const rate = new TextDecoder().decode(stdout).match(/tps = ([\d.]+)/)?.[1];
    assert.ok(success && rate, "pgbench failed.");
    return Number(rate);
  };
}
