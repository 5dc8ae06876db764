import assert from "node:assert/strict";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { CookieJar } from "../support/cookie_jar.ts";

function startRun(site: TestArcade, headers: HeadersInit = {}) {
  const body = JSON.stringify({ game: "aircraft", mode: "classic" });
  return site.fetch("/api/runs", { method: "POST", body, headers });
}

arcadeTest(
  "the first run makes a player, with a lasting cookie that is renewed on use",
  async (site) => {
    const response = await startRun(site);
    const { token } = await response.json();
    const cookie = `${response.headers.get("set-cookie")?.split("=")[0]}=${token}`;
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

arcadeTest("two arcades on one host each keep their player", async (site) => {
  await using neighbour = await TestArcade.open();
  await using twin = await site.twin();
  const browser = new CookieJar();
  const ids = [await browser.start(site), await browser.start(neighbour)];
  assert.deepEqual([await browser.playerId(twin), await browser.playerId(neighbour)], ids);
  assert.equal(browser.cookies.size, 2);
});

arcadeTest(
  "the cookie of version 0.1 is its own arcade's alone to use and to clear",
  async (site) => {
    await using neighbour = await TestArcade.open();
    const player = site.client();
    await player.start();
    const released = new Map([["arcade_token", `${player.token}`]]);
    const browser = new CookieJar(new Map(released));

    await browser.start(neighbour);
    const { text } = await browser.send(neighbour, "POST", "/api/player/code");
    await browser.submit(neighbour, "/sign-in", JSON.parse(text));
    await browser.send(neighbour, "DELETE", "/api/player");
    assert.deepEqual(browser.cookies, released);
    assert.equal(await browser.playerId(site), (await player.get("/api/player")).id);

    await browser.send(site, "DELETE", "/api/player/devices/current");
    assert.equal(browser.cookies.size, 0);
    assert.equal(await new CookieJar(released).playerId(site), undefined);
  },
);

arcadeTest("signing out leaves no player, even if two tabs had made one each", async (site) => {
  const tabs = [new CookieJar(), new CookieJar()];
  for (const tab of tabs) await tab.start(site);
  const browser = new CookieJar(new Map(tabs.flatMap(({ cookies }) => [...cookies])));
  await browser.send(site, "DELETE", "/api/player/devices/current");
  assert.equal(await browser.playerId(site), undefined);
});

arcadeTest("signing in as another player ends the browser's former token", async (site) => {
  const [browser, other] = [new CookieJar(), site.client()];
  await Promise.all([browser.start(site), other.start()]);
  const before = browser.copy();
  await browser.submit(site, "/sign-in", await other.ok("POST", "/api/player/code"));
  assert.equal(await browser.playerId(site), (await other.get("/api/player")).id);
  assert.deepEqual([browser.cookies.size, await before.playerId(site)], [1, undefined]);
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
  for (const table of ["players", "tokens", "runs", "logBlocks", "logPieces", "entries"] as const) {
    assert.deepEqual(await site.arcade.db.selectFrom(table).selectAll().execute(), [], table);
  }
});
