import assert from "node:assert/strict";
import { LIMITS } from "@/server/limits/limits.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { winWith } from "../support/scores.ts";

function newPlayer(site: TestArcade, headers: HeadersInit = {}, address?: string) {
  const body = JSON.stringify({ game: "aircraft", mode: "classic" });
  return site.fetch("/api/runs", { method: "POST", body, headers }, address);
}

arcadeTest(
  "a class of 40 behind one address plays a busy minute without meeting a limit",
  async (site) => {
    await Promise.all(Array.from({ length: 40 }, async () => {
      const pupil = site.client();
      const { run } = await pupil.start();
      for (let from = 0; from < 60; from++) {
        await pupil.ok("POST", "/api/save", { run, from, inputs: [[1, 300, 0]] });
        await pupil.get("/api/leaderboard");
      }
    }));
    assert.equal(
      (await site.arcade.db.selectFrom("logPieces").select("position").execute()).length,
      2400,
    );
  },
);

arcadeTest("a player who floods is told when to come back, and others go on", async (site) => {
  const [flooder, neighbour] = [site.client(), site.client()];
  await flooder.start();
  for (let count = 0; count < LIMITS.player.points; count++) await flooder.get("/api/player");
  const refused = await flooder.call("GET", "/api/player");
  assertRefused(refused, 429, "rate_limited", /this player/);
  assert.match(refused.headers.get("retry-after") ?? "", /^[1-9]\d?$/);
  await neighbour.start();
});

arcadeTest(
  "an address cannot escape its limit by a forged header or within its /64",
  async (site) => {
    for (let count = 0; count < LIMITS.newPlayer.points; count++) {
      await newPlayer(site, { "x-forwarded-for": `192.0.2.${count}` }, `2001:db8::${count}`);
    }
    assert.equal((await newPlayer(site, {}, "2001:db8:0:0:1:2:3:4")).status, 429);
    assert.equal((await newPlayer(site, {}, "2001:db8:0:1::1")).status, 201);
  },
);

arcadeTest("behind a trusted proxy, its headers give the address and the scheme", async (site) => {
  for (let count = 0; count < LIMITS.newPlayer.points; count++) {
    await newPlayer(site, { "x-forwarded-for": `${count}, 192.0.2.1` });
  }
  assert.equal((await newPlayer(site, { "x-forwarded-for": "192.0.2.1" })).status, 429);
  const other = await newPlayer(site, {
    "x-forwarded-for": "192.0.2.2",
    "x-forwarded-proto": "https",
  });
  assert.match(other.headers.get("set-cookie") ?? "", /; Secure/);
}, { TRUST_PROXY: "on" });

arcadeTest("another site's page cannot ride or replace the cookie", async (site) => {
  const player = site.client();
  await player.start();
  const cookie = `arcade_token=${player.token}`;
  const foreign: Record<string, string>[] = [
    { origin: "http://evil.test" },
    { origin: "null" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const from of foreign) {
    const deletion = await site.fetch("/api/player", {
      method: "DELETE",
      headers: { cookie, ...from },
    });
    assert.deepEqual([deletion.status, (await newPlayer(site, from)).status], [403, 403]);
  }
  assert.equal((await newPlayer(site, { cookie, origin: "http://arcade.test" })).status, 201);
});

arcadeTest("public reads are open to any origin, and nothing else is", async (site) => {
  const player = site.client();
  const { run, player: { id } } = await winWith(player, 60);
  const allowed = async (path: string, method = "GET") =>
    (await player.call(method, `/api/${path}`)).headers.get("access-control-allow-origin");
  for (
    const path of ["leaderboard", "games", "health", `players/${id}`, `replays/${run}`, "replays/x"]
  ) {
    assert.deepEqual([await allowed(path), await allowed(path, "OPTIONS")], ["*", "*"], path);
  }
  for (const path of ["player", "player/export", "save"]) assert.equal(await allowed(path), null);
});

arcadeTest("pages allow no inline or foreign script", async (site) => {
  for (const path of ["/", "/play/aircraft", "/api", "/nowhere"]) {
    const policy = (await site.fetch(path)).headers.get("content-security-policy");
    assert.match(policy ?? "", /^default-src 'self';(?!.*script-src).*frame-ancestors 'none'/);
  }
});

arcadeTest("only the log shows a failure's stack, and nothing shows a token", async (site) => {
  const player = site.client();
  await player.start();
  await site.arcade.db.schema.alterTable("runs").renameTo("lost").execute();
  const logged: string[] = [];
  const { error } = console;
  console.error = (...parts) => logged.push(parts.join(" "));
  const answers = [await player.call("GET", "/api/save"), await player.call("GET", "/saves")];
  console.error = error;
  assert.deepEqual(answers.map(({ status }) => status), [500, 500]);
  assert.match(logged[0], /^GET \/api\/save failed: .*runs[^]*\n +at .*\.ts:\d/);
  assert.match(logged[1], /^GET \/saves failed: /);
  assert.doesNotMatch(JSON.stringify(answers), /\.ts:\d/);
  assert.ok(!JSON.stringify([answers, logged]).includes(`${player.token}`));
});
