import assert from "node:assert/strict";
import { deleteToken } from "@/db/tokens.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { hashSecret } from "@/server/secrets.ts";
import { arcadeTest } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";

const CLASSIC = { game: "aircraft", mode: "classic" };
const LOAD = "/api/load?game=aircraft";

arcadeTest(
  "a run starts in the first free slot, and loads though its lists are empty",
  async (site) => {
    const player = site.client();
    const { status, body: { token, ...save } } = await player.call("POST", "/api/runs", CLASSIC);
    assert.equal(status, 201);
    assert.partialDeepStrictEqual(save, { ...CLASSIC, slot: 1, inputCount: 0, score: 0 });
    player.token = token;
    assert.deepEqual(await player.get(LOAD), save);
    assert.notEqual((await player.start()).seed, save.seed);
  },
);

arcadeTest("a save in the boss fight loads as the very state that was played", async (site) => {
  const player = site.client();
  const { progress } = await player.play(
    await player.start(),
    hunter(),
    ({ state }) => state.bossShells.length > 11,
  );
  assert.deepEqual((await player.get(LOAD)).state, progress.state);
});

arcadeTest("the same key returns the same run, even when asked for twice at once", async (site) => {
  const player = site.client();
  await player.start();
  const again = () => player.start("aircraft", "classic", { key: "k" });
  const [first, second] = await Promise.all([again(), again()]);
  assert.deepEqual(first, second);
  assert.equal((await player.get("/api/save")).saves.length, 2);
});

arcadeTest("a sixth run is refused until a save is deleted or replaced", async (site) => {
  const player = site.client();
  const saves = [];
  for (let count = 0; count < 5; count++) saves.push(await player.start());
  assertRefused(await player.call("POST", "/api/runs", CLASSIC), 409, "slots_full");

  assert.equal((await player.call("DELETE", `/api/save?run=${saves[1].run}`)).status, 204);
  assert.equal((await player.start()).slot, 2);
  assert.equal((await player.start("aircraft", "classic", { replace: saves[3].run })).slot, 4);
  const listed = (await player.get("/api/save")).saves;
  assert.equal(listed.length, 5);
  assert.ok(listed.every((save: object) => !("state" in save)));
});

arcadeTest("loading finds the newest save that matches", async (site) => {
  const player = site.client();
  const [first, second] = [await player.start(), await player.start()];
  site.wait(1000);
  await player.ok("POST", "/api/save", { run: first.run, from: 0, inputs: [[5, 300, 0]] });
  assert.equal((await player.get(`${LOAD}&mode=classic&slot=`)).run, first.run);
  assert.equal((await player.get(`${LOAD}&slot=2`)).run, second.run);
  assertRefused(await player.call("GET", `${LOAD}&slot=3`), 404, "no_save");
});

arcadeTest("inputs sent again are skipped, and the rest appended", async (site) => {
  const player = site.client();
  const { run } = await player.start();
  const log = [[5, 300, 0], [5, 300, 0], [5, 400, 1], [5, 500, 0]];
  const send = (from: number, to: number) =>
    player.ok("POST", "/api/save", { run, from, inputs: log.slice(from, to) });
  await send(0, 1);
  const receipt = await send(1, 3);
  site.wait(1000);
  assert.deepEqual(await send(0, 2), receipt);
  assert.equal((await send(2, 4)).inputCount, 4);
  assert.equal((await player.get(LOAD)).steps, 20);
});

arcadeTest("of saves that race for one position, one wins and twins count once", async (site) => {
  const player = site.client();
  const { run } = await player.start();
  const race = (from: number, rows: number[]) =>
    Promise.all(
      rows.map(async (y) =>
        (await player.call("POST", "/api/save", { run, from, inputs: [[1, y, 0]] })).status
      ),
    );
  assert.deepEqual((await race(0, [200, 300, 400, 500])).sort(), [200, 409, 409, 409]);
  assert.deepEqual(await race(1, [200, 200, 200]), [200, 200, 200]);
  assert.equal((await player.get(LOAD)).steps, 2);
});

arcadeTest("every refusal names its cause and leaves the save as it was", async (site) => {
  const [player, rival] = [site.client(), site.client()];
  const { run } = await player.start();
  await rival.start();
  await player.ok("POST", "/api/save", { run, from: 0, inputs: [[10, 300, 0]] });
  const before = await player.get(LOAD);
  const good = { run, from: 1, inputs: [[1, 300, 1]] };

  const cases: [object, number, string, RegExp][] = [
    [{ score: 9999 }, 400, "invalid_request", /"score" is not a known field/],
    [{ from: undefined }, 400, "invalid_request", /"from" is required/],
    [{ from: -1 }, 400, "invalid_request", /"from" must not be negative/],
    [{ inputs: [[1.5, 300, 0]] }, 400, "invalid_request", /whole numbers/],
    [{ run: "nothing" }, 404, "not_found", /no run/],
    [{ from: 2 }, 409, "conflict", /holds 1 inputs/],
    [{ from: 0 }, 409, "conflict", /Input 0 differs/],
    [{ inputs: [[1, 300, 0], [1, 1000, 0]] }, 422, "illegal_input", /y must be from 0 to 999/],
    [{ inputs: [[1, 300, 2]] }, 422, "illegal_input", /buttons/],
    [{ inputs: [[1, 300]] }, 422, "illegal_input", /\[y, buttons\]/],
    [{ inputs: [[0, 300, 0]] }, 422, "illegal_input", /at least 1/],
    [{ inputs: [[900, 300, 0]] }, 422, "too_fast", /9\.1 s of play/],
    [{ inputs: Array(30_000).fill([1, 300, 0]) }, 413, "too_large", /256 kB/],
  ];
  for (const path of ["/api/save", "/api/leaderboard"]) {
    for (const [changes, ...refusal] of cases) {
      assertRefused(await player.call("POST", path, { ...good, ...changes }), ...refusal);
    }
    assertRefused(await rival.call("POST", path, good), 404, "not_found");
    assertRefused(await site.client().call("POST", path, good), 401, "unauthorized");
  }
  assertRefused(await player.call("POST", "/api/leaderboard", good), 422, "run_unfinished");
  assertRefused(await rival.call("DELETE", `/api/save?run=${run}`), 404, "not_found");
  site.wait(600_000);
  const fatal = { ...good, inputs: [[30_000, 500, 0]] };
  assertRefused(await player.call("POST", "/api/save", fatal), 422, "run_finished");
  assert.deepEqual(await player.get(LOAD), before);
});

arcadeTest("inputs that came too fast are taken once Retry-After has passed", async (site) => {
  const player = site.client();
  const append = { run: (await player.start()).run, from: 0, inputs: [[1000, 300, 0]] };
  const seconds = Number(
    (await player.call("POST", "/api/save", append)).headers.get("retry-after"),
  );
  assert.ok(seconds >= 1 && seconds <= 8, `${seconds}`);
  site.wait(seconds * 1000);
  assert.equal((await player.call("POST", "/api/save", append)).status, 200);
});

arcadeTest("an unknown game, mode or option is refused, and creates no player", async (site) => {
  for (const changes of [{ game: "pong" }, { mode: "easy" }, { options: { lives: 9 } }]) {
    const answer = await site.client().call("POST", "/api/runs", { ...CLASSIC, ...changes });
    assertRefused(answer, 400, "invalid_request", /Known: /);
  }
  assert.deepEqual(await site.arcade.db.selectFrom("players").select("id").execute(), []);
});

arcadeTest("a body is read with a byte-order mark, and refused if it is not JSON", async (site) => {
  const post = (body: string) => site.fetch("/api/runs", { method: "POST", body });
  assert.equal((await post(`\ufeff${JSON.stringify(CLASSIC)}\r\n`)).status, 201);
  for (const body of ["", "{", "null", "[]"]) assert.equal((await post(body)).status, 400);
});

arcadeTest("a save is replaced or abandoned only at the length last seen", async (site) => {
  const player = site.client();
  const [{ run }, other] = [await player.start(), await player.start()];
  await player.ok("POST", "/api/save", { run, from: 0, inputs: [[5, 300, 0]] });
  const before = await player.get("/api/save");
  const replace = (more: object) => player.call("POST", "/api/runs", { ...CLASSIC, ...more });
  const abandon = (id: string, at: unknown) =>
    player.call("DELETE", `/api/save?run=${id}&at=${at}`);

  assertRefused(await replace({ replace: run, replaceAt: 0 }), 409, "conflict", /played further/);
  assertRefused(await abandon(run, 0), 409, "conflict", /played further/);
  assertRefused(await replace({ replaceAt: 1 }), 400, "invalid_request", /needs "replace"/);
  assertRefused(await abandon(run, "end"), 400, "invalid_request", /"at"/);
  assert.deepEqual(await player.get("/api/save"), before);

  const replacement = (await replace({ replace: run, replaceAt: 1 })).body;
  assert.equal(replacement.slot, 1);
  assert.equal((await abandon(other.run, 0)).status, 204);
  assertRefused(await abandon(other.run, 0), 404, "not_found");
  const { saves } = await player.get("/api/save");
  assert.deepEqual(saves.map((save: { run: string }) => save.run), [replacement.run]);
});

arcadeTest("a run is read by its id, finished or not, and only by its player", async (site) => {
  const [player, rival] = [site.client(), site.client()];
  const save = await player.start();
  await rival.start();
  const path = `/api/runs/${save.run}`;
  assert.deepEqual(await player.get(path), { ...await player.get(LOAD), outcome: null });

  const { progress: { state }, result } = await player.play(save, hunter());
  const ended = { slot: null, state, outcome: result?.outcome, score: result?.score };
  assert.partialDeepStrictEqual(await player.get(path), ended);
  assertRefused(await rival.call("GET", path), 404, "not_found");
  assertRefused(await site.client().call("GET", path), 401, "unauthorized");
});

arcadeTest("the list of saves gives the key that each was started with", async (site) => {
  const player = site.client();
  await player.start();
  site.wait(1000);
  await player.start("snake", "fast", { key: "tab-1" });
  const { saves } = await player.get("/api/save");
  assert.deepEqual(saves.map((save: { key: string }) => save.key), ["tab-1", null]);
});

arcadeTest("a save's receipt has the state if asked, also when it is sent again", async (site) => {
  const player = site.client();
  const { run } = await player.start();
  const append = { run, from: 0, inputs: [[20, 300, 1]] };
  const { state, ...receipt } = await player.ok("POST", "/api/save?include=state", append);
  assert.deepEqual(state, (await player.get(LOAD)).state);
  assert.deepEqual((await player.ok("POST", "/api/save?include=state", append)).state, state);
  assert.deepEqual(await player.ok("POST", "/api/save", append), receipt);
  const misspelt = await player.call("POST", "/api/save?include=stat", append);
  assertRefused(misspelt, 400, "invalid_request", /include/);
});

arcadeTest("a token that has just saved cannot once it is signed out elsewhere", async (site) => {
  await using twin = await site.rival();
  // New inputs, and a repeat that would write nothing but read the state.
  for (const from of [1, 0]) {
    const player = site.client();
    const { run } = await player.start("gomoku", "local");
    await player.ok("POST", "/api/save", { run, from: 0, inputs: [[0, 0]] });
    await deleteToken(twin.arcade.db, hashSecret(`${player.token}`));
    const again = { run, from, inputs: [[from, from]] };
    assertRefused(await player.call("POST", "/api/save?include=state", again), 401, "unauthorized");
  }
});
