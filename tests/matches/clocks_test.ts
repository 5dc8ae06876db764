import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { DAY_MS } from "@/core/calendar.ts";
import { DatabaseUnavailable } from "@/db/unavailable.ts";
import type { Match } from "@/schemas/matches.ts";
import { stopLivePlay } from "@/server/arcade.ts";
import { FIRST_TURN_MS } from "@/server/matches/timing.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { Events } from "../support/events.ts";
import { BLITZ, RATED, TestMatch } from "../support/matches.ts";

/** To the nearest ten, since real time passes too. */
function secondsLeft({ seats }: Match): number[] {
  return seats.map((seat) => Math.round((seat?.clockMs ?? NaN) / 10_000) * 10);
}

function ratingChanges({ arcade }: TestArcade) {
  return arcade.db.selectFrom("ratingChanges").selectAll().execute();
}

arcadeTest("clocks start once each has moved, and gain their increment", async (site) => {
  const match = await TestMatch.start(site, { clock: { seconds: 100, increment: 10 } });
  site.wait(20_000);
  assert.equal((await match.play(1)).clockRunning, false);
  site.wait(20_000);
  const started = await match.play(1);
  assert.deepEqual([started.clockRunning, started.abortsAt], [true, null]);
  assert.deepEqual(secondsLeft(started), [100, 100]);
  site.wait(30_000);
  const running = await match.read();
  assert.deepEqual(secondsLeft(running), [70, 100]);
  assert.ok(Math.abs(Date.parse(running.serverTime) - site.arcade.now()) < 5000);
  assert.deepEqual(secondsLeft(await match.play(1)), [80, 100]);
});

arcadeTest("a clock that runs out unwatched gives one result, rated once", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site, RATED, twin);
  const { toMove, inputCount } = await match.play(5);
  assert.equal(toMove, 0);
  for (const one of [site, twin]) one.wait(70_000);
  const [move, ...reads] = await Promise.all([
    match.move(0, inputCount),
    ...match.players.map((player) => player.call("GET", match.path)),
  ]);
  assertRefused(move, 409, "match_over");
  for (const { body } of reads) {
    assert.deepEqual([body.result, body.seats[0].clockMs], [{ winner: 1, reason: "time" }, 0]);
    assert.ok(body.seats[1].ratingChange > 0);
  }
  assert.equal((await ratingChanges(site)).length, 2);
});

arcadeTest("with no request at all, a match still ends on time", async (site) => {
  await (await TestMatch.start(site, RATED)).play(5);
  site.wait(70_000);
  for (let tries = 0; (await ratingChanges(site)).length === 0; await setTimeout(50)) {
    assert.ok(tries++ < 200);
  }
});

arcadeTest("days are counted afresh for each turn, and absence loses nothing", async (site) => {
  const match = await TestMatch.start(site, { clock: { days: 2 } });
  for (let turn = 0; turn < 4; turn++) {
    site.wait(1.5 * DAY_MS);
    assert.equal((await match.play(1)).seats[turn % 2]?.clockMs, 2 * DAY_MS);
  }
  assertRefused(await match.act(1, "claim"), 409, "conflict");
  site.wait(2 * DAY_MS);
  assert.deepEqual((await match.read()).result, { winner: 1, reason: "time" });
});

arcadeTest("a match with no first move is aborted, unrated", async (site) => {
  const match = await TestMatch.start(site, RATED);
  await match.play(3);
  await using events = await Events.open(site.client(), `match=${match.id}`);
  site.wait(FIRST_TURN_MS.timed);
  const ended = await events.next("match", ({ status }) => status !== "playing");
  assert.deepEqual([ended.status, ended.result, await ratingChanges(site)], ["aborted", null, []]);
});

arcadeTest(
  "the win can be claimed from one who has left, but not from a hidden tab",
  async (site) => {
    const match = await TestMatch.start(site);
    await match.play(2);
    for (let minute = 0; minute < 3; minute++) {
      site.wait(61_000);
      assertRefused(await match.act(1, "claim"), 409, "conflict", /not left/);
      await match.act(0, "here");
    }
    site.wait(30_000);
    const { present, claimableAt } = (await match.read()).seats[0] ?? {};
    assert.equal(present, false);
    site.setTime(claimableAt ?? "");
    assert.deepEqual((await match.act(1, "claim")).body.result, { winner: 1, reason: "left" });
  },
);

arcadeTest("neither player is charged for a minute in which the server was down", async (site) => {
  const match = await TestMatch.start(site, BLITZ);
  await match.play(2);
  site.wait(20_000);
  await match.act(1, "here");
  await stopLivePlay(site.arcade);
  site.wait(600_000);

  await using first = await site.rival();
  await using second = await site.rival();
  const reads = await Promise.all([first, second].map((one) => one.client().get(match.path)));
  for (const read of reads) {
    assert.deepEqual([read.status, secondsLeft(read)], ["playing", [40, 60]]);
  }
  const other = Object.assign(first.client(), { token: match.players[1].token });
  assertRefused(
    await other.call("POST", `${match.path}/actions`, { action: "claim" }),
    409,
    "conflict",
  );
});

arcadeTest("an instance that starts beside a running one gives no time back", async (site) => {
  const match = await TestMatch.start(site, BLITZ);
  await match.play(2);
  site.wait(30_000);
  const notes = site.arcade.db.selectFrom("uptime").select("id");
  while (!await notes.where("aliveAt", ">", site.arcade.now() - 200).executeTakeFirst()) {
    await setTimeout(20);
  }
  await using twin = await site.rival();
  assert.deepEqual(secondsLeft(await twin.client().get(match.path)), [30, 60]);
});

arcadeTest("nor is anyone charged while the database fails", async (site) => {
  const match = await TestMatch.start(site, BLITZ);
  await match.play(2);
  const batchedWrite = site.arcade.batchedWrite;
  const failed = Promise.withResolvers<void>();
  site.arcade.batchedWrite = () => {
    failed.resolve();
    return Promise.reject(new DatabaseUnavailable("the disk is full"));
  };
  await failed.promise;
  await setTimeout(0);
  site.wait(600_000);
  site.arcade.batchedWrite = batchedWrite;
  assert.deepEqual(secondsLeft(await match.read()), [60, 60]);
});
