import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { appendInputs } from "@/db/appends.ts";
import { readStoredBytes } from "@/db/stored_bytes.ts";
import type { Db } from "@/db/tables.ts";
import { classic } from "@/game/aircraft/rules/classic.ts";
import { readBody } from "@/server/http/body.ts";
import { FairShare } from "@/server/limits/fair_share.ts";
import { InFlight } from "@/server/limits/in_flight.ts";
import { DOWNLOADS, LIMITS } from "@/server/limits/limits.ts";
import { deletePlayer, pruneRuns } from "@/server/players/deletion.ts";
import { MAX_PLAYER_BYTES } from "@/server/runs/storage.ts";
import { verifyInputs } from "@/server/runs/verify.ts";
import { Throttle } from "@/server/throttle.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { finishFriendGame, PLACE_AND_UNDO } from "../support/friend_games.ts";

function rowOf(db: Db, id: string) {
  return db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/** A request whose body arrives only when told to. */
function slowRequest(headers: HeadersInit = {}) {
  let controller: ReadableByteStreamController;
  const body = new ReadableStream({ type: "bytes", start: (given) => void (controller = given) });
  const send = (text: string) => controller.enqueue(new TextEncoder().encode(text));
  return { init: { method: "POST", headers, body }, send, cut: () => controller.error() };
}

Deno.test("play that comes too fast or too long is refused without being played", async () => {
  await using site = await TestArcade.open();
  const run = await rowOf(site.arcade.db, (await site.client().start()).run);
  let steps = 0;
  const rules = { ...classic, step: () => (steps++, []) };
  const refusal = (inputs: number[][], elapsedMs: number, code: string) => {
    steps = 0;
    assert.throws(() => [...verifyInputs(rules, run, inputs, run.startedAt + elapsedMs)], { code });
    return steps;
  };
  assert.equal(refusal(Array(300).fill([100, 0, 0]), 240_000, "too_fast"), 0);
  assert.equal(refusal(Array(400).fill([100, 0, 0]), 3_600_000, "too_large"), 0);
  // It might end the run at any step, so it is played for as long as the clock allows.
  assert.equal(refusal([[1e15, 0, 0]], 0, "too_fast"), 201);
  assert.equal(verifyInputs(rules, run, [[1e15, 0, 0]], Infinity).take(7).toArray().length, 7);
});

Deno.test("a short job waits neither for another address's jobs nor a neighbour's", async () => {
  const processor = new FairShare(true);
  let stopped = false;
  function* endless() {
    while (!stopped) yield;
    return "long";
  }
  const long = Array.from(
    { length: 30 },
    (_, index) => processor.run({ address: "a", playerId: `${index % 3}` }, endless()),
  );
  for (const address of ["a", "b"]) {
    await processor.run({ address, playerId: "other" }, [undefined, undefined].values());
  }
  stopped = true;
  assert.deepEqual(await Promise.all(long), Array(30).fill("long"));
});

Deno.test("another address's request is answered amid a burst", async () => {
  await using site = await TestArcade.open();
  const order: string[] = [];
  const addresses = [...Array(100).fill("192.0.2.1"), "192.0.2.2"];
  await Promise.all(
    addresses.map((from) => site.fetch("/api/games", {}, from).then(() => order.push(from))),
  );
  assert.ok(order.indexOf("192.0.2.2") < 10);
});

Deno.test("what is under way is bounded by player, address and server, but shuts nobody out", () => {
  const room = new InFlight({ player: 4, address: 6, server: 8, assured: 1, what: "things" });
  const first = room.hold(4, "a", "ann");
  assert.throws(() => room.hold(1, "b", "ann"), { message: /player/, retryAfterMs: 1000 });
  assert.throws(() => room.hold(3, "a", "bob"), /address/);
  room.hold(4, "b", "bob");
  assert.throws(() => room.hold(2, "c", "cy"), /server/);
  room.hold(1, "c", "cy");
  first[Symbol.dispose]();
  first[Symbol.dispose]();
  room.hold(3, "a", "ann");
  assert.throws(() => room.hold(1, "a", "ann"), /server/);
});

Deno.test("a player's unfinished bodies are refused beyond their room, until they end", async () => {
  await using site = await TestArcade.open();
  const [player, neighbour] = [site.client(), site.client()];
  await player.start();
  const headers = { authorization: `Bearer ${player.token}`, "content-length": "250000" };
  const requests = Array.from({ length: 3 }, () => slowRequest(headers));
  const answers = requests.map(({ init }) => site.fetch("/api/save", init));
  const refused = await Promise.race(answers);
  assert.deepEqual([refused.status, refused.headers.get("retry-after")], [429, "1"]);
  assert.equal((await finishFriendGame(neighbour)).status, 200);

  for (const { cut } of requests) cut();
  assert.deepEqual((await Promise.all(answers)).map(({ status }) => status).sort(), [
    408,
    408,
    429,
  ]);
  assert.equal((await finishFriendGame(player)).status, 200);
});

Deno.test("a body that stops arriving, or never stops, is given up", async () => {
  const read = (text: string) => {
    const { init, send } = slowRequest();
    send(text);
    return readBody(new Request("http://arcade.test", init), { maxKb: 1, timeoutMs: 20 });
  };
  await assert.rejects(read("{"), { code: "too_slow", retryAfterMs: 1000 });
  await assert.rejects(read(" ".repeat(1025)), { code: "too_large" });
});

arcadeTest("a long log arrives whole, and only so many downloads at once", async (site) => {
  const player = site.client();
  const path = `/api/replays/${(await finishFriendGame(player)).body.run}`;
  for (let count = 0; count < 3; count++) await site.fetch(path, { method: "HEAD" });
  const unread = await Promise.all(
    Array.from({ length: DOWNLOADS.address }, () => site.fetch(path)),
  );
  assert.ok(unread.every(({ ok }) => ok));
  assertRefused(await player.call("GET", path), 429, "rate_limited", /downloads/);
  assert.deepEqual((await (await site.fetch(path, {}, "192.0.2.1")).json()).inputs, PLACE_AND_UNDO);

  await unread[0].body?.cancel();
  assert.deepEqual((await player.get(path)).inputs, PLACE_AND_UNDO);
  await deletePlayer(site.arcade, (await player.get("/api/player")).id);
  await assert.rejects(unread[1].text(), /deleted while/);
});

Deno.test("a peer that hangs up, before or amid its download, gives up its place", async () => {
  await using site = await TestArcade.open();
  const player = site.client();
  const { run } = (await finishFriendGame(player)).body;
  const { db } = site.arcade;
  const row = await rowOf(db, run);
  const after = { ...row, inputCount: 20 * row.inputCount };
  await appendInputs(db, run, row.inputCount, Array(19).fill(PLACE_AND_UNDO).flat(), after);
  const { port } = new URL(site.listen());
  for (let count = 0; count < 20; count++) {
    const socket = connect(Number(port), "127.0.0.1");
    const sent = new Promise((done) =>
      socket.write(`GET /api/replays/${run} HTTP/1.1\r\nhost: a\r\n\r\n`, done)
    );
    await (count % 2 ? sent : once(socket, "data"));
    socket.destroy();
  }
  const allAreFree = () => {
    try {
      using _all = site.arcade.limits?.downloads.hold(DOWNLOADS.address, "127.0.0.1");
      return true;
    } catch {
      return false;
    }
  };
  for (let tries = 0; tries < 200 && (await setTimeout(25), !allAreFree());) tries++;
  assert.ok(allAreFree());
});

arcadeTest("a player's data lists every run once, however many began together", async (site) => {
  const player = site.client();
  const { db } = site.arcade;
  const first = await rowOf(db, (await player.start()).run);
  const more = Array.from(
    { length: 450 },
    (_, index) => ({ ...first, id: `x${index}`, slot: null }),
  );
  await db.insertInto("runs").values(more).execute();
  const ids = (await player.get("/api/player/export")).runs.map(({ run }: { run: string }) => run);
  assert.deepEqual(ids.sort(), [first, ...more].map(({ id }) => id).sort());
});

arcadeTest("an address stores only so much play a minute", async (site) => {
  const player = site.client();
  await site.arcade.limits?.spend("storedBytes", "127.0.0.1", LIMITS.storedBytes.points - 10_000);
  assert.equal((await finishFriendGame(player)).status, 200);
  const refused = await finishFriendGame(player);
  assertRefused(refused, 429, "rate_limited", /stored from this address/);
  assert.ok(refused.headers.has("retry-after"));
  assert.equal((await player.get("/api/save")).saves[0].inputCount, 0);
});

arcadeTest("a full player finishes their runs, and starts more after a prune", async (site) => {
  const [player, { db }] = [site.client(), site.arcade];
  const { run } = await player.start("gomoku", "local");
  const { id } = (await finishFriendGame(player)).body.player;
  const bytes = await readStoredBytes(db, id);
  assert.ok(bytes > 1600 && bytes < 3000, `${bytes}`);

  await db.updateTable("players").set({ storedBytes: MAX_PLAYER_BYTES }).execute();
  const refused = await player.call("POST", "/api/runs", { game: "snake", mode: "fast" });
  assertRefused(refused, 409, "storage_full", /2 GB/);
  assert.ok(!refused.headers.has("retry-after"));
  await player.ok("POST", "/api/leaderboard", { run, from: 0, inputs: PLACE_AND_UNDO });
  await pruneRuns(site.arcade, ["gone", id], { before: Date.now() + 1, saves: false });
  assert.equal(await readStoredBytes(db, id), MAX_PLAYER_BYTES - bytes);
  await player.start();
});

arcadeTest("others save while a big player is being deleted", async (site) => {
  const [big, other] = [site.client(), site.client()];
  const { db } = site.arcade;
  const first = await rowOf(db, (await big.start()).run);
  const long = { ...first, slot: null, inputCount: 100_000 };
  await db.insertInto("runs").values(
    Array.from({ length: 40 }, (_, at) => ({ ...long, id: `x${at}` })),
  ).execute();
  const { run } = await other.start();
  const left = async () =>
    (await db.selectFrom("runs").select("id").where("playerId", "=", first.playerId).execute())
      .length;

  const deletion = big.call("DELETE", "/api/player");
  while (await left() === 41) await setTimeout();
  await other.ok("POST", "/api/save", { run, from: 0, inputs: [[1, 300, 0]] });
  assert.ok(await left() > 0);
  assert.deepEqual([(await deletion).status, await left()], [204, 0]);
});

Deno.test("health checks share one write every two seconds", async () => {
  await using site = await TestArcade.open();
  const { batchedWrite } = site.arcade;
  let writes = 0;
  site.arcade.batchedWrite = (work) => (writes++, batchedWrite(work));
  await Promise.all(Array.from({ length: 20 }, () => site.client().get("/api/health")));
  assert.equal(writes, 1);
  site.wait(2001);
  await site.client().get("/api/health");
  assert.equal(writes, 2);
});

Deno.test("an address waits out what it is charged beyond its credit, and no other does", () => {
  const throttle = new Throttle(60_000);
  assert.equal(throttle.charge("a", 60_000 - 1), 0);
  assert.equal(Math.round(throttle.charge("a", 3_600_000) / 60_000), 60);
  assert.equal(throttle.charge("b", 1), 0);
});
