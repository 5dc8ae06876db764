import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout } from "node:timers/promises";
import { deleteToken } from "@/db/tokens.ts";
import { MAX_UNREAD_BYTES } from "@/server/events/event_stream.ts";
import { STREAMS } from "@/server/limits/limits.ts";
import { LINGER_MS } from "@/server/matches/attendance.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { hashSecret } from "@/server/secrets.ts";
import { download, Program, scratchFolder, START } from "../cli/program.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { Events } from "../support/events.ts";
import { nthPoint, TestMatch } from "../support/matches.ts";

const points = (...indexes: number[]) => indexes.map(nthPoint);

arcadeTest("a stream has the whole log, then what is new, on any instance", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site);
  await match.play(2);
  const query = `match=${match.id}`;
  await using here = await Events.open(site.client(), query);
  await using there = await Events.open(twin.client(), query);
  const next = async (events: Events, count: number) => {
    const { from, inputs } = await events.next("match", ({ inputCount }) => inputCount === count);
    return [from, inputs];
  };
  for (const events of [here, there]) assert.deepEqual(await next(events, 2), [0, points(0, 1)]);
  await match.play(1);
  for (const events of [here, there]) assert.deepEqual(await next(events, 3), [2, points(2)]);

  await match.play(2);
  await using resumed = await Events.open(twin.client(), query, here.lastId);
  assert.deepEqual(await next(resumed, 5), [3, points(3, 4)]);

  await match.act(0, "takeback");
  await match.act(1, "takeback");
  await match.move(0, 4, [14, 14]);
  for (const lastId of [resumed.lastId, "1.99", "nonsense"]) {
    await using after = await Events.open(site.client(), query, lastId);
    assert.deepEqual(await next(after, 5), [0, [...points(0, 1, 2, 3), [14, 14]]]);
  }
});

arcadeTest(
  "a player hears once of each turn, and of those that wait on connecting",
  async (site) => {
    await using twin = await site.rival();
    const match = await TestMatch.start(site, {}, twin);
    await match.play(1);
    await using events = await Events.open(match.players[1], `me=true&match=${match.id}`);
    assert.equal((await events.next("turn")).inputCount, 1);
    await match.act(0, "say", { phrase: "hello" });
    await events.next("match", ({ said }) => said);
    await match.play(2);
    assert.equal((await events.next("turn")).inputCount, 3);
    assertRefused(await site.client().call("GET", "/api/events?me=true"), 401, "unauthorized");
    assertRefused(await site.client().call("GET", "/api/events?match=none"), 404, "not_found");
  },
);

arcadeTest(
  "a stream is presence, until the player's last one on any instance ends",
  async (site) => {
    await using twin = await site.rival();
    const wait = (ms: number) => [site, twin].forEach((one) => one.wait(ms));
    const match = await TestMatch.start(site);
    const query = `match=${match.id}`;
    await using watcher = await Events.open(site.client(), query);
    const elsewhere = Object.assign(twin.client(), { token: match.players[0].token });
    const tabs = [await Events.open(match.players[0], query), await Events.open(elsewhere, query)];
    wait(30_000);
    const { seats, version } = await watcher.next("match", ({ seats }) => !seats[1].present);
    assert.ok(seats[0].present && seats[1].claimableAt);

    // One write ends the first tab's presence, and the other instance's renews it.
    await tabs[0][Symbol.asyncDispose]();
    await watcher.next("match", (update) => update.version >= version + 2);
    wait(LINGER_MS);
    assert.equal((await match.read()).seats[0]?.present, true);

    await tabs[1][Symbol.asyncDispose]();
    await watcher.next("match", (update) => update.version >= version + 3);
    wait(LINGER_MS);
    assert.equal((await watcher.next("match")).seats[0].present, false);
  },
);

arcadeTest("a move is judged by the database when a stream's instance is behind", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site, {}, twin);
  await using _events = await Events.open(site.client(), `match=${match.id}`);
  await site.arcade.matchFeed.stop();
  await match.play(2);
  // By the version that this instance last saw, this move is too early and the last is legal.
  assert.equal((await match.move(0, 2)).body.inputCount, 3);
  await match.play(1);
  await match.act(0, "say", { phrase: "hello" });
  await match.act(1, "resign");
  assertRefused(await match.move(0, 4), 409, "match_over");
  assert.deepEqual((await match.read()).inputs, points(0, 1, 2, 3));
});

arcadeTest("a token that has just moved cannot once it is signed out elsewhere", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site);
  await using _events = await Events.open(site.client(), `match=${match.id}`);
  await match.play(4);
  for (const { token = "" } of match.players) await deleteToken(twin.arcade.db, hashSecret(token));
  // A legal move, and a repeat that would write nothing.
  assertRefused(await match.move(0, 4), 401, "unauthorized");
  assertRefused(await match.move(1, 3), 401, "unauthorized");
  assert.equal((await site.client().get(match.path)).inputCount, 4);
});

arcadeTest("a streamed match's next move shows a new name and hides a banned one", async (site) => {
  const match = await TestMatch.start(site);
  await using events = await Events.open(site.client(), `match=${match.id}`);
  const { id } = await match.players[1].get("/api/player");
  await match.players[0].ok("PATCH", "/api/player", { name: "Renamed" });
  await setBanned(site.arcade, id, true);
  const { body } = await match.move(0, 0);
  for (const { seats } of [body, await events.next("match", ({ inputCount }) => inputCount)]) {
    assert.deepEqual([seats[0].player.name, seats[1].player], ["Renamed", null]);
  }
});

Deno.test("a reader that stalls is sent a bounded amount, and its stream ends", async () => {
  await using site = await TestArcade.open({ RATE_LIMIT: "off" });
  const match = await TestMatch.start(site);
  const stalled = await site.fetch(`/api/events?match=${match.id}`);
  for (let count = 0; count < 200; count++) await match.act(0, "say", { phrase: "oops" });
  assert.ok((await stalled.text()).length < MAX_UNREAD_BYTES + 2000);
});

Deno.test("an address's streams are bounded, above a class's, and freed when closed", async () => {
  await using site = await TestArcade.open();
  const path = `/api/events?match=${(await TestMatch.start(site)).id}`;
  assert.ok(STREAMS.address >= 40 * 2);
  const open = await Promise.all(
    Array.from({ length: STREAMS.address - 1 }, () => site.fetch(path)),
  );
  assert.ok(open.every(({ ok }) => ok));
  const leaving = new AbortController();
  assert.ok((await fetch(site.listen() + path, { signal: leaving.signal })).ok);
  assertRefused(await site.client().call("GET", path), 429, "rate_limited", /event streams/);
  assert.ok((await site.fetch(path, {}, "192.0.2.1")).ok);

  leaving.abort();
  for (let tries = 0; !(await site.fetch(path)).ok; await setTimeout(20)) assert.ok(tries++ < 100);
});

Deno.test("SIGTERM ends open streams cleanly, and they resume elsewhere", async () => {
  await using site = await TestArcade.open();
  await using folder = await scratchFolder();
  const environment = { DATABASE_URL: site.arcade.settings.databaseUrl };
  await using server = new Program([...START, "--port", "0"], folder.path, environment);
  const { origin } = await server.listening();
  const match = await TestMatch.start(site);
  const query = `match=${match.id}`;
  await using events = new Events(await fetch(`${origin}/api/events?${query}`));
  assert.equal(events.headers.get("content-encoding"), null);
  await match.play(1);
  await events.next("match", ({ inputCount }) => inputCount === 1);

  assert.partialDeepStrictEqual(await server.stop(), { code: 0, stderr: "" });
  assert.equal(await events.next("match"), null);
  await match.play(2);
  await using resumed = await Events.open(site.client(), query, events.lastId);
  assert.deepEqual((await resumed.next("match")).inputs, points(1, 2));
});

Deno.test("SIGTERM stops the server cleanly though a stream's reader has stalled", async () => {
  await using site = await TestArcade.open();
  await using folder = await scratchFolder();
  const environment = { DATABASE_URL: site.arcade.settings.databaseUrl, RATE_LIMIT: "off" };
  await using server = new Program([...START, "--port", "0"], folder.path, environment);
  const { origin } = await server.listening();
  const { id, path, players } = await TestMatch.start(site);
  // Each event holds the match's address, so a long one soon fills the system's buffers.
  const [host, events] = ["a".repeat(30_000), 400];
  const request = get(`${origin}/api/events?match=${id}`, { headers: { host } });
  const [stalled] = await once(request, "response");
  const say = {
    method: "POST",
    headers: { authorization: `Bearer ${players[0].token}` },
    body: JSON.stringify({ action: "say", phrase: "oops" }),
  };
  for (let count = 0; count < events; count++) await download(`${origin}${path}/actions`, say);

  assert.partialDeepStrictEqual(await server.stop(), { code: 0, stderr: "" });
  assert.equal(stalled.statusCode, 200);
  await assert.rejects(Array.fromAsync(stalled), /aborted/, "The stream was not cut short.");
});

arcadeTest("a stream ends with its token, and the other player's goes on", async (site) => {
  await using twin = await site.rival();
  const match = await TestMatch.start(site);
  const [leaving, staying] = match.players;
  const query = `match=${match.id}&me=true`;
  const headers = { authorization: `Bearer ${leaving.token}` };
  const { ok, body: ending } = await twin.fetch(`/api/events?${query}`, { headers });
  assert.ok(ok && ending);
  await using lasting = await Events.open(
    Object.assign(twin.client(), { token: staying.token }),
    query,
  );
  await match.play(2);

  await leaving.ok("DELETE", "/api/player/devices/current");
  await ending.pipeTo(new WritableStream(), { signal: AbortSignal.timeout(15_000) });
  await match.act(1, "resign");
  assert.ok(await lasting.next("match", ({ status }) => status === "finished"));
});
