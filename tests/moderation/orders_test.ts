import assert from "node:assert/strict";
import { admin } from "@/cli/admin/commands.ts";
import { DAY_MS } from "@/core/calendar.ts";
import { updatePlayer } from "@/db/players.ts";
import { GRACE_DAYS } from "@/schemas/admin.ts";
import { deleteDuePlayers } from "@/server/admin/due_deletions.ts";
import { playerIdIn } from "@/server/admin/lookup.ts";
import { contentsOf } from "../db/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { assertRefused } from "../support/client.ts";
import { CookieJar } from "../support/cookie_jar.ts";
import { winWith } from "../support/scores.ts";
import { Host, sendReport, textOf } from "./support.ts";

async function board(site: TestArcade): Promise<string[]> {
  const { entries } = await site.client().get("/api/leaderboard");
  return entries.map(({ player, score }) => `${player.name} ${score}`);
}

async function newPlayer(site: TestArcade, name: string, score: number) {
  const client = site.client();
  const { run, player: { id } } = await winWith(client, score);
  await client.ok("PATCH", "/api/player", { name });
  return { client, run, player: id };
}

arcadeTest("each order shows at once, is logged once, and is undone whole", async (site) => {
  const { client, run, player } = await newPlayer(site, "Ada", 90);
  await winWith(client, 60);
  const host = await Host.enter(site);
  const state = async () => {
    const { players, runs, entries } = await contentsOf(site.arcade.db);
    return { players, runs, entries };
  };
  const before = await state();
  const effects = { hide: ["Ada 60"], ban: [], rename: ["Bo 90"], delete: [] };
  for (const [action, expected] of Object.entries(effects)) {
    const order = { action, run, player, name: "Bo" };
    const id = await host.order(order);
    assert.equal(await host.order(order), "", "a second press");
    assert.deepEqual(await board(site), expected);
    await host.undo(id);
    assert.equal(await host.undo(id), "", "a second press");
    assert.deepEqual([await board(site), await state()], [["Ada 90"], before]);
  }
  const log = await host.read("/admin/log");
  assert.match(
    log,
    /Undid: Banned Ada.* Banned Ada #\w{4} Front desk · Firefox on Android · just now Undone/,
  );
  assert.equal(log.match(/Undone/g)?.length, 4);
});

arcadeTest("an undo never overrides a later order", async (site) => {
  const { player } = await newPlayer(site, "Ada", 90);
  const host = await Host.enter(site);
  const ban = await host.order({ action: "ban", player });
  const deletion = await host.order({ action: "delete", player });
  assert.match(
    textOf((await host.send({ action: "undo", id: ban })).text),
    /changed or removed since/,
  );
  await host.undo(deletion);
  assert.deepEqual(await board(site), [], "still banned");
  await host.undo(ban);
  assert.deepEqual(await board(site), ["Ada 90"]);
});

arcadeTest("a deletion that an undo brings back can be called off again", async (site) => {
  const { player } = await newPlayer(site, "Ada", 90);
  const host = await Host.enter(site);
  await host.order({ action: "delete", player });
  const putBack = await host.order({ action: "unban", player });
  site.wait(2 * GRACE_DAYS * DAY_MS);
  const later = await Host.enter(site);
  await later.undo(putBack);
  assert.equal(await deleteDuePlayers(site.arcade), true);
  await later.order({ action: "unban", player });
  assert.deepEqual(await board(site), ["Ada 90"]);
});

arcadeTest("a deletion becomes final after its days, and leaves no trace of them", async (site) => {
  const other = await newPlayer(site, "Bo", 10);
  const { client, run, player } = await newPlayer(site, "Adalind", 90);
  await sendReport(site, `run=${run}`, "bug");
  await sendReport(site, `player=${player}`, "rude");
  await sendReport(
    site,
    `player=${other.player}`,
    "rude",
    new CookieJar(new Map([["arcade_token", `${client.token}`]])),
  );
  let host = await Host.enter(site);
  await host.order({ action: "rename", player, name: "Adalind II" });
  const id = await host.order({ action: "delete", player });
  assert.match(await client.get("/account"), /will be deleted/);
  assert.match(await host.read("/admin"), /To be deleted Adalind II/);
  const { moderation } = await client.get("/api/player/export");
  assert.deepEqual(moderation.reportsMade.map(({ player }) => player), [other.player]);
  assert.deepEqual(moderation.hostChanges.map(({ action }) => action), ["rename", "delete"]);

  site.wait(GRACE_DAYS * DAY_MS - 60_000);
  assert.equal(await deleteDuePlayers(site.arcade), true);
  await client.get("/api/player");
  site.wait(60_000);
  host = await Host.enter(site);
  assert.match((await host.send({ action: "undo", id })).text, /too late/);
  assert.equal(await deleteDuePlayers(site.arcade), false);
  assert.doesNotMatch(
    JSON.stringify(await contentsOf(site.arcade.db)),
    new RegExp(`Adalind|${player}|${run}`),
  );
  assert.match(await host.read("/admin/log"), /Deleted a player who is gone for good/);
  assert.equal((await host.send({ action: "undo", id })).status, 409);
});

arcadeTest("a locked name sticks, and a rude one is refused, both kindly", async (site) => {
  const jar = new CookieJar();
  const player = await jar.start(site);
  const rename = (name: string) => jar.submit(site, "/account", { player, action: "rename", name });
  assert.match((await rename("Sh1t Head")).text, /A name should be friendly.*choose another\./);
  await updatePlayer(site.arcade.db, player, { name: "Shit" });
  assert.equal(await jar.start(site), player, "a stored name keeps working");

  const host = await Host.enter(site);
  await host.order({ action: "rename", player, name: "Shital" });
  const client = site.client();
  [client.token] = jar.cookies.values();
  assertRefused(
    await client.call("PATCH", "/api/player", { name: "Al" }),
    403,
    "forbidden",
    /Ask them/,
  );
  for (const { text } of [await rename("Al"), await jar.send(site, "GET", "/account")]) {
    assert.match(textOf(text), /Shital\. This arcade's host chose your name/);
  }
  await host.order({ action: "unlock", player });
  assert.equal((await rename("Al")).status, 303);
});

arcadeTest("a player is found by name, tag or address, and names stay text", async (site) => {
  const { run, player } = await newPlayer(site, "<i>Zoë 5%", 90);
  await newPlayer(site, "Zoë 55", 10);
  const host = await Host.enter(site);
  const tag = player.slice(0, 4);
  const find = async (q: string) =>
    (await host.read(`/admin?${new URLSearchParams({ q })}`)).match(/Zoë 5./g)?.sort() ?? [];
  assert.deepEqual(await find("zoë"), ["Zoë 5%", "Zoë 55"]);
  for (
    const q of [
      "5%",
      tag,
      `#${tag.toUpperCase()}`,
      `Zoë #${tag}`,
      player,
      `http://a/replay/${run}#t`,
    ]
  ) assert.deepEqual(await find(q), ["Zoë 5%"], q);
  assert.deepEqual(await find("Z_ë"), []);
  assert.match(await host.read(`/admin/players/${player}`), /&lt;i>Zoë.*90 in Aircraft/);

  const twin = { id: `${tag}${"0".repeat(16)}`, name: "<i>Zoë 5%", createdAt: 0, banned: 0 };
  await site.arcade.db.insertInto("players").values(twin).execute();
  await assert.rejects(playerIdIn(site.arcade, `${twin.name}#${tag}`), /several players/);
  await assert.rejects(playerIdIn(site.arcade, `Zoë#${tag}`), /no player/);
});

Deno.test("commands take Name#tag, make links, and are in the log", async () => {
  await using site = await TestArcade.open();
  const { client, player } = await newPlayer(site, "Ada L", 90);
  const tag = player.slice(0, 4);
  const command = async (...args: string[]) => {
    const env = { DATABASE_URL: site.arcade.settings.databaseUrl, SUDO_USER: "sam" };
    const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "cli/admin.ts", ...args],
      env,
    }).output();
    return new TextDecoder().decode(new Uint8Array([...stdout, ...stderr]));
  };
  assert.match(await command("rename", `Ada L #${tag}`, "Bo"), /now called Bo/);
  assert.equal((await client.call("PATCH", "/api/player", { name: "Ada" })).status, 403);
  assert.match(await command("delete", `Bo#${tag}`), /is deleted/);
  await assert.rejects(admin(["link", "--at"]), /Usage: admin link/);

  const [link] = (await command("link", "--at=https://arcade.test/x", "--for=Mr Li")).split("\n");
  const jar = new CookieJar();
  await jar.submit(site, link, { nonce: "n".repeat(43) });
  assert.match(
    textOf((await jar.send(site, "GET", "/admin/log")).text),
    new RegExp(`Signed in Mr Li.*link for Mr Li sam.*#${tag} for good sam · command line.*Renamed`),
  );
  await command("sign-out");
  assert.equal((await jar.send(site, "GET", "/admin")).status, 404);
});

arcadeTest("the log is read a page at a time, with nothing twice or missing", async (site) => {
  const jar = new CookieJar();
  const player = await jar.start(site);
  const host = await Host.enter(site);
  for (let count = 0; count < 60; count++) {
    await host.order({ action: "rename", player, name: `N${count}` });
  }
  const { text } = await host.jar.send(site, "GET", "/admin/log");
  const older = await host.read(`${text.match(/\/admin\/log\?before=\w+/)}`);
  assert.deepEqual(
    (textOf(text) + older).match(/(?<= to N)\d+/g)?.map(Number),
    Array.from({ length: 60 }, (_, index) => 59 - index),
  );
});
