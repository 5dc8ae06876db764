import assert from "node:assert/strict";
import { existsSync, statSync } from "node:fs";
import { sql } from "kysely";
import { openToRead } from "@/db/database.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { assertWhole, contentsOf, databaseTest } from "../db/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import type { Client } from "../support/client.ts";
import { finishFriendGame } from "../support/friend_games.ts";
import { TestMatch } from "../support/matches.ts";
import { winWith } from "../support/scores.ts";

const DAY_MS = 86_400_000;

/** Runs the real command in a process of its own. */
async function adminOn(url: string, ...args: string[]) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "cli/admin.ts", ...args],
    env: { DATABASE_URL: url },
  }).output();
  return { code, text: new TextDecoder().decode(new Uint8Array([...stdout, ...stderr])) };
}

/** Also lets the second pass in which a running server follows. */
function admin(site: TestArcade, ...args: string[]) {
  return adminOn(site.arcade.settings.databaseUrl, ...args).finally(() => site.wait(1000));
}

arcadeTest(
  "a running server's boards follow hide, ban, mark-bot, rename and their undoing",
  async (site) => {
    const [cheat, visitor] = [site.client(), site.client()];
    await winWith(cheat, 60);
    const { run, player: { id } } = await winWith(cheat, 90);
    await winWith(site.client(), 70);
    const scores = async () =>
      (await visitor.get("/api/leaderboard")).entries.map(({ score }: { score: number }) => score);
    assert.deepEqual(await scores(), [90, 70]);

    await admin(site, "hide", `https://arcade.example/replay/${run}`);
    assert.deepEqual(await scores(), [70, 60]);
    assert.equal((await visitor.call("GET", `/api/replays/${run}`)).status, 404);
    await admin(site, "ban", id);
    assert.equal((await winWith(cheat, 80)).rank, null);
    assert.deepEqual([await scores(), (await visitor.call("GET", `/api/players/${id}`)).status], [[
      70,
    ], 404]);
    await admin(site, "unban", id);
    assert.deepEqual(await scores(), [80, 70]);
    await admin(site, "mark-bot", id);
    assert.deepEqual(await scores(), [70]);
    await admin(site, "unmark-bot", id);
    await admin(site, "unhide", run);
    await admin(site, "rename", id, " --yes ");
    const [first] = (await visitor.get("/api/leaderboard")).entries;
    assert.deepEqual([first.score, first.player.name], [90, "--yes"]);
  },
);

arcadeTest("verify covers matches, and delete ends a player's", async (site) => {
  const match = await TestMatch.start(site);
  const { seats } = await match.play(4);
  await admin(site, "delete", seats[0]?.player?.id ?? "");
  assert.deepEqual((await match.read()).result, { winner: 1, reason: "left" });
  assert.match((await admin(site, "verify")).text, /All 0 runs and 1 matches match/);
  await site.arcade.db.updateTable("matches").set({ inputs: "[]" }).execute();
  const { code, text } = await admin(site, "verify");
  assert.deepEqual([code, text.includes(`Match ${match.id}: `)], [1, true]);
});

arcadeTest("verify passes honest runs, and names one that was tampered with", async (site) => {
  const player = site.client();
  await player.play(await player.start(), hunter());
  await player.start();
  const honest = await admin(site, "verify");
  assert.equal(honest.code, 0);
  assert.match(honest.text, /All 2 runs match.*Verified 2 of 2 runs/s);

  const { run } = await winWith(player, 500);
  const tampered = await admin(site, "verify");
  assert.equal(tampered.code, 1);
  assert.match(tampered.text, new RegExp(`Run ${run}: outcome is stored as won`));
});

arcadeTest("a mistake gets one line that names it", async (site) => {
  assert.deepEqual(await admin(site, "ban", "x"), { code: 1, text: 'There is no player "x".\n' });
  assert.deepEqual(await admin(site, "hide"), { code: 1, text: "Usage: admin hide <run>\n" });
  assert.match((await admin(site, "prune", "-1", "--yes")).text, /whole number, not "-1"/);
  assert.match((await admin(site, "prune", "1", "--yse")).text, /^Usage: admin prune <days>/);
});

arcadeTest("delete takes a player's every row and place, and nobody else's", async (site) => {
  const [flooder, other] = [site.client(), site.client()];
  await other.play(await other.start(), hunter());
  const rowsOfPlayers = async () => (
    { ...await contentsOf(site.arcade.db), scoreCounts: [], recordCount: [], adminActions: [] }
  );
  const before = await rowsOfPlayers();
  const { player } = await winWith(flooder, 90);
  for (let count = 0; count < 5; count++) await finishFriendGame(flooder);

  assert.equal(
    (await admin(site, "delete", `https://arcade.example/players/${player.id}`)).code,
    0,
  );
  assert.deepEqual(await rowsOfPlayers(), before);
  await assertWhole(site);
});

/** Real runs are too small to show in megabytes. */
async function finishLargeRun(player: Client): Promise<void> {
  const { run } = (await finishFriendGame(player)).body;
  await player.site.arcade.db.updateTable("runs").set({ state: " ".repeat(60_000) })
    .where("id", "=", run).execute();
}

arcadeTest("prune says what it would remove, and keeps what is placed or recent", async (site) => {
  const player = site.client();
  site.wait(-40 * DAY_MS);
  const [best, save] = [await winWith(player, 90), await player.start("snake", "fast")];
  await winWith(player, 60);
  await finishLargeRun(player);
  site.wait(40 * DAY_MS);
  const recent = (await finishFriendGame(player)).body;
  const kept = async () =>
    (await player.get("/api/player/export")).runs.map(({ run }: { run: string }) => run).sort();

  const before = await contentsOf(site.arcade.db);
  const { text } = await admin(site, "prune", "30");
  assert.match(text, new RegExp(`would remove 2 runs \\(0.1 MB\\).*${best.player.id}.*--yes`, "s"));
  assert.deepEqual(await contentsOf(site.arcade.db), before);

  await admin(site, "prune", "--yes", "30");
  assert.deepEqual(await kept(), [best.run, save.run, recent.run].sort());
  await admin(site, "prune", "30", "--saves", "--yes");
  assert.deepEqual(await kept(), [best.run, recent.run].sort());
  assert.equal((await player.get("/api/leaderboard")).entries[0].run, best.run);
  assert.equal((await admin(site, "compact")).code, 0);
});

for (const isOld of [false, true]) {
  Deno.test(`${isOld ? "compacted, an older" : "a"} SQLite file shrinks after a prune`, async () => {
    await using site = await TestArcade.open();
    const { db, settings } = site.arcade;
    if (isOld) {
      for (const text of ["pragma auto_vacuum = none", "vacuum"]) await sql.raw(text).execute(db);
    }
    const player = site.client();
    for (let count = 0; count < 15; count++) await finishLargeRun(player);
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    const { size } = statSync(settings.databaseUrl);

    const { text } = await admin(site, "prune", "0", "--yes");
    assert.match(text, isOld ? /admin compact/ : /space is given back/);
    if (isOld) await admin(site, "compact");
    assert.ok(statSync(settings.databaseUrl).size < size - 15 * 50_000);
    assert.match(
      (await admin(site, "delete", (await player.get("/api/player")).id)).text,
      /given back/,
    );
  });
}

databaseTest("no command but copy creates a database", async (url) => {
  for (
    const args of [["verify"], ["ban", "x"], ["prune", "1"], ["backup", `${Deno.cwd()}/no.db`]]
  ) {
    const { code, text } = await adminOn(url, ...args);
    assert.equal(code, 1);
    assert.match(text, /missing or empty|holds no arcade/);
  }
  await assert.rejects(openToRead(url), /missing or empty|holds no arcade/);
  assert.ok(!existsSync(url));
});
