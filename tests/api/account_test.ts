import assert from "node:assert/strict";
import { DAY_MS } from "@/core/calendar.ts";
import type { Device } from "@/schemas/players.ts";
import { setBanned } from "@/server/moderation/moderation.ts";
import { newToken } from "@/server/secrets.ts";
import { arcadeTest, type TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { winWith } from "../support/scores.ts";

const signIn = (site: TestArcade, code: string) =>
  site.client().call("POST", "/api/sign-in", { code });

arcadeTest("a recovery key signs in again and again, until it is replaced", async (site) => {
  const player = site.client();
  await player.start();
  const { key } = await player.ok("POST", "/api/player/recovery-key");
  assert.match(key, /^(\w{4}-){5}\w{4}$/);
  site.wait(1000 * DAY_MS);
  for (const typed of [key, `\u200e${key.toLowerCase().replaceAll("-", " ")}\n`]) {
    assert.deepEqual((await signIn(site, typed)).body.player, await player.get("/api/player"));
  }
  const stored = await site.arcade.db.selectFrom("recoveryKeys").selectAll().execute();
  assert.ok(!JSON.stringify(stored).includes(key.replaceAll("-", "")));

  const newer = await player.ok("POST", "/api/player/recovery-key");
  assertRefused(await signIn(site, key), 404, "not_found", /replaced/);
  assert.equal((await signIn(site, newer.key)).status, 200);
  await player.ok("DELETE", "/api/player");
  assertRefused(await signIn(site, newer.key), 404, "not_found");
});

arcadeTest("a player lists their devices, and only they can sign one out", async (site) => {
  const [laptop, stranger, phone] = [site.client(), site.client(), new CookieJar()];
  await Promise.all([laptop.start(), stranger.start()]);
  await phone.submit(site, "/sign-in", await laptop.ok("POST", "/api/player/code"));
  const { devices } = await laptop.get("/api/player/account");
  const other = devices.find(({ current }: Device) => !current);
  assert.deepEqual([devices.length, other.label], [2, "Firefox on Android"]);

  await stranger.ok("DELETE", `/api/player/devices/${other.id}`);
  assert.ok(await phone.playerId(site));
  await laptop.ok("DELETE", `/api/player/devices/${other.id}`);
  assert.equal(await phone.playerId(site), undefined);
  await laptop.ok("DELETE", "/api/player/devices/current");
  assertRefused(await laptop.call("GET", "/api/player"), 401, "unauthorized");
});

arcadeTest("activity is recorded once a day, and never by a read", async (site) => {
  const player = site.client();
  const activeAt = async () => (await player.get("/api/player/account")).devices[0].activeAt;
  const write = () => player.ok("PATCH", "/api/player", { name: "Ann" });
  await player.start();
  await write();
  const first = await activeAt();
  site.wait(DAY_MS / 2);
  await write();
  site.wait(DAY_MS);
  assert.equal(await activeAt(), first);
  await write();
  assert.ok(await activeAt() > first);
});

arcadeTest("signing out of the only way in has to be confirmed", async (site) => {
  const browser = new CookieJar();
  const form = { player: await browser.start(site), action: "sign-out" };
  assert.match(
    (await browser.submit(site, "/account", form)).text,
    /<details open.*never get back/,
  );
  assert.equal(await browser.playerId(site), form.player);
  await browser.submit(site, "/account", { ...form, confirmed: "yes" });
  assert.equal(await browser.playerId(site), undefined);
});

arcadeTest("every form may be sent twice, at once or in turn", async (site) => {
  const twice = async (browser: CookieJar, path: string, form: Record<string, string>) => {
    const [first, second] = [browser.copy(), browser.copy()];
    const answers = await Promise.all([first, second].map((jar) => jar.submit(site, path, form)));
    answers.push(await browser.submit(site, path, form));
    for (const { status, text } of answers) assert.ok(status < 400, text);
    return answers.map(({ text }) => text);
  };
  const [laptop, phone] = [new CookieJar(), new CookieJar()];
  const player = await laptop.start(site);
  await twice(laptop, "/account", { player, action: "rename", name: "Ann" });

  const pages = await twice(laptop, "/account", { player, action: "key", nonce: newToken() });
  const keys = new Set(pages.map((page) => page.match(/([0-9A-Z]{4}-){5}[0-9A-Z]{4}/)?.[0]));
  assert.equal(keys.size, 1);
  assert.ok(!keys.has(undefined));

  const { code } = JSON.parse((await laptop.send(site, "POST", "/api/player/code")).text);
  await twice(phone, "/sign-in", { code, nonce: newToken() });
  assert.equal(await phone.playerId(site), player);
  assert.equal((await site.arcade.db.selectFrom("tokens").selectAll().execute()).length, 2);

  await twice(laptop, "/account", { player, action: "remove-device", device: "gone" });
  for (const page of await twice(phone, "/account", { player, action: "sign-out" })) {
    assert.match(page, /You are signed out/);
  }
  for (const page of await twice(laptop, "/account", { player, action: "delete" })) {
    assert.match(page, /Everything is deleted/);
  }
});

arcadeTest("a form from an old window neither harms another player nor lies", async (site) => {
  const browser = new CookieJar();
  const form = { player: await new CookieJar().start(site), action: "delete" };
  assert.equal((await browser.submit(site, "/account", form)).location, "/sign-in");
  await browser.start(site);
  assert.equal((await browser.submit(site, "/account", form)).location, "/account");
  assert.equal((await site.arcade.db.selectFrom("players").selectAll().execute()).length, 2);
});

arcadeTest("forms explain a mistake in a player's words", async (site) => {
  const browser = new CookieJar();
  const form = { player: await browser.start(site), action: "rename", name: "x".repeat(25) };
  assert.match((await browser.submit(site, "/account", form)).text, />A name must have at most 24/);
  assert.match(
    (await browser.submit(site, "/sign-in", { code: "1" })).text,
    />A sign-in code has 8/,
  );
});

arcadeTest("a banned player is told, and nobody else is", async (site) => {
  const [player, other] = [site.client(), site.client()];
  const { player: { id, name } } = await winWith(player, 60);
  await other.start();
  await setBanned(site.arcade, id, true);
  for (const path of ["/account", `/players/${id}`, "/leaderboard"]) {
    assert.match(await player.get(path), /banned you/, path);
    assert.doesNotMatch((await other.call("GET", path)).body, /banned/, path);
  }
  assert.equal((await player.get(`/api/players/${id}`)).name, name);
  assert.equal((await player.get("/api/player/account")).banned, true);
  assert.deepEqual((await winWith(player, 70)).player, { id, name });
});
