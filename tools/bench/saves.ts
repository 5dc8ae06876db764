import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import type { Db } from "@/db/tables.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import { type Figure, percentile } from "./figure.ts";
import { describeRatio, interleave, load, ROUND_SECONDS, type Trial } from "./load.ts";
import type { Autosave } from "./recorded_run.ts";
import { recordLongestRun, recordMinute, SAVES_PER_MINUTE, seedRunners } from "./recording.ts";

const PLAYERS = 1000;
const CONNECTIONS = 64;
const MARATHONS = 10;
/** The medians of two equal things differ by about this much. */
const NOISE = 1.1;

/** Autosaves of three seconds of play over HTTP, beside bare durable commits on the same disk. */
export async function* saves(): AsyncIterable<Figure> {
  await using local = await TestArcade.open();
  await using site = await siteToMeasure(local);
  await using server = await ChildServer.start(site);
  const { db } = site.arcade;
  const minute = recordMinute();
  const { together, alone, bare } = await interleave({
    together: appends(db, server, minute, CONNECTIONS),
    alone: appends(db, server, minute, 1),
    bare: () => bareCommits(`${local.arcade.settings.databaseUrl}.bare`, minute),
  });
  for (
    const [label, rate] of [[`${CONNECTIONS} at once`, together], ["one at a time", alone]] as const
  ) {
    const name = `${label} : bare commits ${describeRatio(rate, bare)}`;
    yield { name, value: rate / bare, unit: "×", goal: { atLeast: 0.5 } };
  }
  yield await lastMinuteAgainstFirst(db, server);
  yield await server.peakMemory("saving");
}

function appends(db: Db, server: ChildServer, minute: Autosave[], connections: number): Trial {
  return async () => {
    const runners = await seedRunners(db, PLAYERS);
    const requests = minute.flatMap(({ from, inputs }) =>
      runners.map(({ token, run }) => `/api/save ${token} ${JSON.stringify({ run, from, inputs })}`)
    );
    const { answered, perSecond } = await load(server.origin, requests, connections);
    assert.ok(answered <= requests.length, "Saves were repeated, which writes nothing.");
    return perSecond;
  };
}

/** Commits each second of one inserted row, as durable as the arcade's. */
function bareCommits(path: string, minute: Autosave[]): number {
  const database = new DatabaseSync(path);
  database.exec("pragma journal_mode = wal; pragma synchronous = full");
  database.exec("create table if not exists log (inputs text)");
  const insert = database.prepare("insert into log values (?)");
  const rows = minute.map(({ inputs }) => JSON.stringify(inputs));
  const deadline = performance.now() + ROUND_SECONDS * 1000;
  let commits = 0;
  while (performance.now() < deadline) insert.run(rows[commits++ % rows.length]);
  database.close();
  return commits / ROUND_SECONDS;
}

async function lastMinuteAgainstFirst(db: Db, server: ChildServer): Promise<Figure> {
  // Without the very last inputs, which would finish the run.
  const longestRun = recordLongestRun().slice(0, -1);
  const prepare = async (start: number) => ({
    runners: await seedRunners(db, MARATHONS, longestRun.slice(0, start)),
    autosaves: longestRun.slice(start),
    timesMs: [] as number[],
  });
  const minutes = [await prepare(0), await prepare(longestRun.length - SAVES_PER_MINUTE)];
  for (let runner = 0; runner < MARATHONS; runner++) {
    for (let save = 0; save < SAVES_PER_MINUTE; save++) {
      for (const { runners, autosaves, timesMs } of minutes) {
        const [{ token, run }, { from, inputs }] = [runners[runner], autosaves[save]];
        const began = performance.now();
        await server.send("POST", "/api/save", token, { run, from, inputs });
        timesMs.push(performance.now() - began);
      }
    }
  }
  const [first, last] = minutes.map(({ timesMs }) => percentile(timesMs, 50));
  const name = `last minute : first (${last.toFixed(2)} : ${first.toFixed(2)} ms)`;
  return { name, value: last / first, unit: "×", goal: { atMost: NOISE } };
}
