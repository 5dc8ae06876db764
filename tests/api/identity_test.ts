import assert from "node:assert/strict";
import { hunter } from "@/bots/aircraft_classic.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";

function startRun(site: TestArcade, headers: HeadersInit = {}) {
  const body = JSON.stringify({ game: "aircraft", mode: "classic" });
  return site.fetch("/api/runs", { method: "POST", body, headers });
}

arcadeTest(
  "the first run makes a player, with a lasting cookie that is renewed on use",
  async (site) => {
    const response = await startRun(site);
    const { token } = await response.json();
    const cookie = `arcade_token=${token}`;
    const expected = `${cookie}; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax`;
    assert.equal(response.headers.get("set-cookie"), expected);

    const again = await site.fetch("/api/player", { headers: { cookie: `other=1; ${cookie}` } });
    assert.equal(again.headers.get("set-cookie"), expected);
    assert.match((await again.json()).name, /^\w+ \w+$/);
    assert.equal((await (await startRun(site, { cookie })).json()).token, undefined);
    const stored = await site.arcade.db.selectFrom("tokens").selectAll().execute();
    assert.ok(stored.length === 1 && !JSON.stringify(stored).includes(token));
  },
);

arcadeTest("an unknown cookie counts as none, but an unknown token is refused", async (site) => {
  assert.ok((await (await startRun(site, { cookie: "arcade_token=stale" })).json()).token);
  assert.equal((await startRun(site, { authorization: "Bearer stale" })).status, 401);
});

arcadeTest("reading creates no player and sets no cookie", async (site) => {
  for (const path of ["/", "/play/aircraft", "/saves", "/leaderboard", "/api/leaderboard"]) {
    const response = await site.fetch(path);
    assert.deepEqual([response.status, response.headers.get("set-cookie")], [200, null], path);
  }
  assert.deepEqual(await site.arcade.db.selectFrom("players").select("id").execute(), []);
});

arcadeTest("a new name shows everywhere at once", async (site) => {
  const player = site.client();
  await player.play(await player.start(), hunter());
  await player.get("/api/leaderboard");
  const renamed = await player.ok("PATCH", "/api/player", { name: "Zoë" });
  assert.deepEqual(await player.get("/api/player"), renamed);
  assert.deepEqual((await player.get("/api/leaderboard")).entries[0].player, renamed);
  for (const page of ["/", "/leaderboard"]) assert.match(await site.client().get(page), /Zoë/);
});

arcadeTest("deleting a player takes their runs, saves and entries along", async (site) => {
  const player = site.client();
  await player.play(await player.start(), hunter());
  await player.start();
  assert.equal((await player.get("/api/leaderboard")).total, 1);
  assert.equal((await player.call("DELETE", "/api/player")).status, 204);
  assertRefused(await player.call("GET", "/api/player"), 401, "unauthorized");
  assert.equal((await site.client().get("/api/leaderboard")).total, 0);
  for (const table of ["players", "tokens", "runs", "inputs", "entries"] as const) {
    assert.deepEqual(await site.arcade.db.selectFrom(table).selectAll().execute(), [], table);
  }
});
