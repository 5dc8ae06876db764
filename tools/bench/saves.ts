import assert from "node:assert/strict";
import { isSqlite } from "@/db/dialect.ts";
import type { Db } from "@/db/tables.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { bareCommits, pgbench } from "./bare_saves.ts";
import { ChildServer } from "./child_server.ts";
import { siteToMeasure } from "./database.ts";
import { type Figure, percentile } from "./figure.ts";
import { describeRatio, interleave, load, type Trial } from "./load.ts";
import type { Autosave } from "./recorded_run.ts";
import { recordLongestRun, recordMinute, SAVES_PER_MINUTE, seedRunners } from "./recording.ts";

const PLAYERS = 1000;
const CONNECTIONS = 64;
const MARATHONS = 10;
/** The medians of two equal things differ by about this much. */
const NOISE = 1.1;

/** Autosaves of three seconds of play over HTTP, beside the database's own rate. */
export async function* saves(): AsyncIterable<Figure> {
  await using local = await TestArcade.open();
  await using site = await siteToMeasure(local);
  await using server = await ChildServer.withLimits(site);
  const { db } = site.arcade;
  const minute = recordMinute();
  const peer = isSqlite(db)
    ? { name: "bare commits", atLeast: 0.5, trial: bareCommits(site.arcade, minute) }
    : { name: "pgbench", atLeast: 0.7, trial: await pgbench(site.arcade, minute[3], CONNECTIONS) };
  const { ours, bare } = await interleave({ ours: appends(db, server, minute), bare: peer.trial });
  const name = `${CONNECTIONS} at once : ${peer.name} ${describeRatio(ours, bare)}`;
  yield { name, value: ours / bare, unit: "×", goal: { atLeast: peer.atLeast } };
  yield await lastMinuteAgainstFirst(db, server);
  yield await server.peakMemory("saving");
}

function appends(db: Db, server: ChildServer, minute: Autosave[]): Trial {
  return async () => {
    const runners = await seedRunners(db, PLAYERS);
    const requests = minute.flatMap(({ from, inputs }) =>
      runners.map(({ token, run }) => `/api/save ${token} ${JSON.stringify({ run, from, inputs })}`)
    );
    const { answered, perSecond } = await load(server.origin, requests, CONNECTIONS);
    assert.ok(answered <= requests.length, "Saves were repeated, which writes nothing.");
    return perSecond;
  };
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
