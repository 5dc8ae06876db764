import assert from "node:assert/strict";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { setTimeout } from "node:timers/promises";
import { admin } from "@/cli/admin/commands.ts";
import { backUp, copyDatabase } from "@/db/copy.ts";
import { isMissingFile, openDatabase, openToRead } from "@/db/database.ts";
import { recordAlive } from "@/db/uptime.ts";
import { scratchFolder } from "../cli/program.ts";
import { fillModerationTables } from "../moderation/support.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { TestContest } from "../support/contests.ts";
import { RATED, TestMatch } from "../support/matches.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";
import { assertWhole, BOARD, contentsOf, databaseTest, record } from "./support.ts";

/** Puts rows in every table, and more than one batch of them in the log. */
async function populate(site: TestArcade): Promise<void> {
  const player = site.client();
  await player.ok("POST", "/api/leaderboard", (await record(player, 0)).finish);
  await player.ok("PATCH", "/api/player", { name: "李雷 'Zoë' 🙂" });
  await player.ok("POST", "/api/player/code");
  const { id: playerId } = await player.get("/api/player");
  await site.arcade.db.insertInto("recoveryKeys").values({ playerId, hash: "0", createdAt: 1 })
    .execute();
  await (await TestMatch.start(site, RATED)).act(0, "resign");
  const contest = await TestContest.create(site);
  await contest.score(await contest.join("Zoë"), 60);
  await recordAlive(site.arcade.db, 1);
  await fillModerationTables(site);
  await player.start("snake", "daily");
  for (let count = 0; count < 3; count++) {
    const { run } = await player.start();
    const save = (from: number) => ({ run, from, inputs: [[1, 300, 0]] });
    site.wait(60_000);
    for (let from = 0; from < 180; from++) await player.ok("POST", "/api/save", save(from));
  }
}

postgresTest("a copy to PostgreSQL and back again has every row", async () => {
  await using site = await TestArcade.open();
  await using folder = await scratchFolder();
  await populate(site);
  const original = await contentsOf(site.arcade.db);
  assert.ok(Object.values(original).every((rows) => rows.length > 0));

  let from = site.arcade.settings.databaseUrl;
  for (const to of [await newPostgresDatabase({ bare: true }), `${folder.path}/back.db`]) {
    const rows = Object.values(original).flat().length;
    assert.equal(await admin(["copy", from, to]), `Copied ${rows} rows.`);
    await using copy = await TestArcade.open({ DATABASE_URL: to });
    assert.deepEqual(await contentsOf(copy.arcade.db), original);
    assert.deepEqual(await copy.client().get(BOARD), await site.client().get(BOARD));
    from = to;
  }
});

databaseTest("a copy that fails leaves nothing, and one onto data is refused", async (url) => {
  await using site = await TestArcade.open();
  const player = site.client();
  await player.ok("POST", "/api/leaderboard", (await record(player, 0)).finish);
  const from = site.arcade.settings.databaseUrl;
  await using target = await openDatabase(url);

  await site.arcade.db.schema.alterTable("scoreCounts").renameTo("aside").execute();
  await assert.rejects(copyDatabase(from, url), /scoreCounts/);
  assert.deepEqual(Object.values(await contentsOf(target)).flat(), []);

  await site.arcade.db.schema.alterTable("aside").renameTo("scoreCounts").execute();
  await copyDatabase(from, url);
  await assert.rejects(copyDatabase(from, url), { message: /^(?!.*hunter2).* is not empty\.$/ });
  await assert.rejects(copyDatabase(`${from}.typo`, url), /typo: the file is missing or empty/);
  assert.deepEqual(await contentsOf(target), await contentsOf(site.arcade.db));
});

arcadeTest("a backup taken while players finish is whole, and overwrites nothing", async (site) => {
  await using folder = await scratchFolder();
  const file = `${folder.path}/backup.db`;
  const { databaseUrl } = site.arcade.settings;
  const finishRun = async () => {
    const player = site.client();
    await player.ok("POST", "/api/leaderboard", (await record(player, 0)).finish);
  };
  await finishRun();

  let running = true;
  const backup = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "cli/admin.ts", "backup", file],
    env: { DATABASE_URL: databaseUrl },
  }).output().finally(() => running = false);
  while (running) await Promise.all([finishRun(), setTimeout(5)]);
  assert.match(new TextDecoder().decode((await backup).stdout), /^Wrote \d+ rows to .*\n$/);

  await assert.rejects(backUp(databaseUrl, file), /exists already/);
  assert.deepEqual(readdirSync(folder.path), ["backup.db"]);
  await using restored = await TestArcade.open({ DATABASE_URL: file });
  await assertWhole(restored);
  const finished = await restored.arcade.db.selectFrom("runs").select("id")
    .where("outcome", "is not", null).execute();
  assert.ok(finished.length > 0);
  assert.equal((await restored.client().get(BOARD)).total, finished.length);
}, { RATE_LIMIT: "off" });

databaseTest("restoring an older release's read-only backup leaves it untouched", async (url) => {
  await using folder = await scratchFolder();
  const file = `${folder.path}/backup.db`;
  copyFileSync(`${import.meta.dirname}/../fixtures/0.1.0.db`, file);
  const before = readFileSync(file);
  chmodSync(file, 0o444);
  chmodSync(folder.path, 0o555);
  const rows = await copyDatabase(file, url).finally(() => chmodSync(folder.path, 0o700));
  assert.ok(rows > 0);
  assert.ok(before.equals(readFileSync(file)));
  assert.deepEqual(readdirSync(folder.path), ["backup.db"]);
});

databaseTest("a backup upgrades neither the database nor itself", async (url) => {
  await using folder = await scratchFolder();
  await (await openDatabase(url, { upTo: "001_initial" })).destroy();
  await backUp(url, `${folder.path}/backup.db`);
  for (const address of [url, `${folder.path}/backup.db`]) {
    const { db, migration } = await openToRead(address);
    await db.destroy();
    assert.equal(migration, "001_initial");
  }
});

databaseTest("what holds no arcade is neither backed up nor restored", async (url) => {
  await using folder = await scratchFolder();
  const [empty, target] = [`${folder.path}/empty.db`, `${folder.path}/target.db`];
  writeFileSync(empty, "");
  assert.ok(isMissingFile(empty));
  for (const source of [url, empty, url]) {
    await assert.rejects(openDatabase(source, { existing: true }), /or empty|holds no arcade/);
    await assert.rejects(backUp(source, target), /missing or empty|holds no arcade/);
    await assert.rejects(copyDatabase(source, target), /missing or empty|holds no arcade/);
  }
  assert.ok(!existsSync(url));
  assert.deepEqual(readdirSync(folder.path), ["empty.db"]);
});
