import assert from "node:assert/strict";
import { sql } from "kysely";
import { transaction } from "@/db/database.ts";
import { DatabaseUnavailable } from "@/db/unavailable.ts";
import { scratchFolder } from "../cli/program.ts";
import { TestArcade } from "../support/arcade.ts";
import { type Answer, assertRefused } from "../support/client.ts";
import { newPostgresDatabase, postgresTest, sharedPostgres } from "../support/postgres.ts";
import { assertWhole, BOARD, contentsOf, record } from "./support.ts";

/** Starts an outage, and returns how to end it. */
type Outage = () => Promise<() => Promise<unknown>>;

/** Each write gets a 503 and one line in the log, stores nothing, and works afterwards. */
async function assertSurvives(site: TestArcade, begin: Outage): Promise<void> {
  const player = site.client();
  const { saves, finish } = await record(player, 2);
  await player.ok("POST", "/api/save", saves[0]);
  const whole = { ...saves[1], inputs: [...saves[1].inputs, ...finish.inputs] };
  const calls = [
    () => player.call("POST", "/api/save", saves[1]),
    () => player.call("POST", "/api/leaderboard", whole),
    () => site.client().call("POST", "/api/runs", { game: "snake", mode: "daily" }),
    () => site.client().call("GET", "/api/health"),
  ];
  const before = await contentsOf(site.arcade.db);

  const end = await begin();
  const [answers, logged]: [Answer[], string[]] = [[], []];
  const { error } = console;
  console.error = (line) => logged.push(line);
  try {
    for (const call of calls) answers.push(await call());
  } finally {
    console.error = error;
    await end();
  }
  for (const answer of answers) {
    assertRefused(answer, 503, "unavailable");
    assert.equal(answer.headers.get("retry-after"), "2");
  }
  assert.equal(logged.length, calls.length);
  for (const line of logged) assert.match(line, /^\w+ \S+ failed: DatabaseUnavailable: .+$/);

  assert.deepEqual(await contentsOf(site.arcade.db), before);
  for (const call of calls) assert.ok((await call()).status < 300);
  assert.equal((await player.get(BOARD)).total, 1);
  await assertWhole(site);
}

/** A real disk of 2 MB, or null where mounting is not allowed. */
async function smallDisk(path: string): Promise<AsyncDisposable | null> {
  const run = async (program: string, ...args: string[]) =>
    await new Deno.Command(program, { args }).output();
  const mounted = await run("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", path).catch(() => {});
  if (!mounted?.success) return null;
  return { [Symbol.asyncDispose]: async () => void await run("umount", "--lazy", path) };
}

Deno.test("a full disk gives 503 until there is room again", async (test) => {
  await using folder = await scratchFolder();
  await using disk = await smallDisk(folder.path);
  await using site = await TestArcade.open({ DATABASE_URL: `${folder.path}/arcade.db` });

  await test.step({
    name: "on a real file system",
    ignore: !disk,
    fn: () =>
      assertSurvives(site, async () => {
        const filler = `${folder.path}/filler`;
        await assert.rejects(Deno.writeFile(filler, new Uint8Array(4e6)), /No space left/);
        return () => Deno.remove(filler);
      }),
  });

  await test.step("at SQLite's own limit", async () => {
    const { db } = site.arcade;
    const large = { game: "", mode: "", day: "", seed: " ".repeat(100_000) };
    const fill = () =>
      transaction(db, (trx) => trx.insertInto("dailySeeds").values(large).execute());
    await sql`pragma max_page_count = 1`.execute(db);
    await assert.rejects(fill(), { name: "DatabaseUnavailable", message: /full/ });
    await sql`pragma max_page_count = 1000`.execute(db);
    await fill();
  });
});

Deno.test("a file that another process keeps locked gives 503, and is still read", async () => {
  await using site = await TestArcade.open();
  await using other = await site.twin();
  await assertSurvives(site, async () => {
    const lock = await other.arcade.db.startTransaction().execute();
    assert.equal((await site.client().get(BOARD)).total, 0);
    return () => lock.rollback().execute();
  });
});

for (const mode of ["fast", "immediate"] as const) {
  postgresTest(`PostgreSQL gives 503 from its ${mode} shutdown until it is back`, async () => {
    const postgres = await sharedPostgres();
    await using site = await TestArcade.open({ DATABASE_URL: await postgres.newDatabase() });
    await assertSurvives(site, async () => {
      await postgres.stop(mode);
      return () => postgres.start();
    });
  });
}

postgresTest(
  "a connection that dies in mid-transaction stores nothing and is replaced",
  async () => {
    await using site = await TestArcade.open({ DATABASE_URL: await newPostgresDatabase() });
    const { db } = site.arcade;
    const interrupted = transaction(db, async (trx) => {
      await trx.insertInto("players").values({ id: "a", name: "A", createdAt: 0, banned: 0 })
        .execute();
      const { rows } = await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(trx);
      await sql`select pg_terminate_backend(${rows[0].pid}, 5000)`.execute(db);
    });
    await assert.rejects(interrupted, DatabaseUnavailable);
    assert.deepEqual((await contentsOf(db)).players, []);
    assert.deepEqual((await sql`show statement_timeout`.execute(db)).rows, [
      { statement_timeout: "10s" },
    ]);
  },
);
