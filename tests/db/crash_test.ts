import assert from "node:assert/strict";
import { listPlaces } from "@/db/entries.ts";
import { findRun } from "@/db/runs.ts";
import { Program, ROOT } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";
import { assertWhole, databaseTest, record, type Recording } from "./support.ts";

const KILLS = 20;
const WRITERS = 6;
const SAVES_PER_RUN = 4;
/** More than the writers can finish before the last kill. */
const RUNS = 200;

/** A run, and how much of it the server has acknowledged. */
interface Upload extends Recording {
  token?: string;
  saved: number;
  score?: number;
}

/** Closes the database again, so that each server has to recover it alone. */
async function prepare(url: string): Promise<Upload[]> {
  await using site = await TestArcade.open({ DATABASE_URL: url });
  const uploads = [];
  while (uploads.length < RUNS) {
    const player = site.client();
    uploads.push({ ...await record(player, SAVES_PER_RUN), token: player.token, saved: 0 });
  }
  return uploads;
}

/** Like a real client, goes on from the last answer that it got, and so repeats lost requests. */
async function writeUntilKilled(url: string, uploads: Upload[], answersToLive: number) {
  const settings = { DATABASE_URL: url, PORT: "0" };
  await using server = new Program([Deno.execPath(), "run", "-A", "main.ts"], ROOT, settings);
  const { origin } = await server.listening();
  const waiting = uploads.filter(({ score }) => score === undefined);
  let answers = 0;

  async function write(): Promise<void> {
    for (let upload = waiting.shift(); upload; upload = waiting.shift()) {
      while (upload.score === undefined) {
        const save = upload.saves.at(upload.saved);
        const answer: { run: string; score: number } | null = await fetch(
          `${origin}/api/${save ? "save" : "leaderboard"}`,
          {
            method: "POST",
            headers: { authorization: `Bearer ${upload.token}` },
            body: JSON.stringify(save ?? upload.finish),
          },
        ).then((response) => response.json()).catch(() => null);
        if (!answer) return assert.ok(answers >= answersToLive, "The server died by itself.");
        assert.equal(answer.run, upload.run, JSON.stringify(answer));
        if (save) upload.saved += 1;
        else upload.score = answer.score;
        if (++answers === answersToLive) await server.stop("SIGKILL");
      }
    }
    assert.fail("The writers ran out of runs.");
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
  assert.equal((await server.ended).stderr, "");
}

databaseTest("twenty kill -9s under load lose no acknowledged save or score", async (url) => {
  const uploads = await prepare(url);
  for (let kill = 0; kill < KILLS; kill++) await writeUntilKilled(url, uploads, 20 + kill);

  await using site = await TestArcade.open({ DATABASE_URL: url });
  for (const { run, saved, score } of uploads) {
    const stored = await findRun(site.arcade.db, run);
    assert.ok(stored && stored.inputCount >= saved);
    const [entry] = await listPlaces(site.arcade.db, stored.playerId, ["snake/fast/all/"]);
    assert.equal(entry?.score, stored.outcome ? stored.score : undefined);
    if (score !== undefined) assert.equal(entry?.score, score);
  }
  assert.ok(uploads.filter(({ score }) => score !== undefined).length > 100);
  await assertWhole(site);
});
