import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { backUp, copyDatabase } from "@/db/copy.ts";
import { openDatabase } from "@/db/database.ts";
import { admin } from "@/tools/admin/commands.ts";
import { arcadeTest, TestArcade } from "../support/arcade.ts";
import { newPostgresDatabase, postgresTest } from "../support/postgres.ts";
import { scratchFolder } from "../tools/program.ts";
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
  await assert.rejects(copyDatabase(`${from}.typo`, url), /There is no database at/);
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
    args: ["run", "-A", "tools/admin.ts", "backup", file],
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
