import assert from "node:assert/strict";
import { sql } from "kysely";
import { TABLES } from "@/db/copy.ts";
import { openDatabase } from "@/db/database.ts";
import { scratchFolder } from "../cli/program.ts";
import { newPostgresDatabase, postgresTest, sharedPostgres } from "../support/postgres.ts";
import { databaseTest } from "./support.ts";

/** Loads everything first, then opens the database when its input closes. */
const OPEN_ON_CUE = `
  import { openDatabase } from "@/db/database.ts";
  import "@/db/postgres.ts";
  import "@/db/sqlite.ts";
  console.log("ready");
  await Deno.stdin.read(new Uint8Array(1));
  await using db = await openDatabase(Deno.args[0]);
`;

databaseTest("instances that start at the same moment all find it migrated", async (url) => {
  const command = new Deno.Command(Deno.execPath(), {
    args: ["eval", OPEN_ON_CUE, url],
    stdin: "piped",
    stdout: "piped",
  });
  const instances = Array.from({ length: 4 }, () => command.spawn());
  await Promise.all(instances.map(({ stdout }) => stdout.getReader().read()));
  await Promise.all(instances.map(({ stdin }) => stdin.close()));
  for (const { status } of instances) assert.equal((await status).code, 0);

  await using db = await openDatabase(url);
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  assert.deepEqual(tables.sort(), TABLES.toSorted());
});

databaseTest("a database from a newer release is refused in one line", async (url) => {
  await using db = await openDatabase(url);
  await sql`insert into kysely_migration values ('999_future', '2099-01-01T00:00:00Z')`.execute(db);
  await assert.rejects(openDatabase(url), { message: /^Cannot open .* newer release.*backup\.$/ });
});

Deno.test("a database that cannot be opened is explained in one line, without its password", async () => {
  await using folder = await scratchFolder();
  const notes = `${folder.path}/notes.txt`;
  await Deno.writeTextFile(notes, "Not a database. ".repeat(100));
  const reasons = {
    [notes]: /notes.txt: file is not a database/,
    [folder.path]: /unable to open/,
    [`${notes}/arcade.db`]: /notes.txt/,
    [`postgresql://me:hunter2@localhost/arcade?host=${folder.path}`]: /:5432\/arcade: connect/,
    [`postgres://me@localhost/arcade?host=${folder.path}&password=x@hunter2`]: /connect/,
    "postgres://me:hunter2@localhost:port/arcade": /URL is malformed/,
    "mysql://me:hunter2@localhost/arcade": /must be a postgres:\/\/ URL/,
  };
  for (const [url, reason] of Object.entries(reasons)) {
    await assert.rejects(openDatabase(url), { message: reason });
    await assert.rejects(openDatabase(url), { message: /^Cannot open (?!.*hunter2).*$/ });
  }
});

postgresTest("a PostgreSQL database that does not exist is named", async () => {
  const url = (await sharedPostgres()).urlOf("typo");
  await assert.rejects(openDatabase(url), /database "typo" does not exist/);
});

Deno.test("a new SQLite file can give space back, and opens while another process writes", async () => {
  await using folder = await scratchFolder();
  await using writer = await openDatabase(`${folder.path}/arcade.db`);
  await writer.transaction().execute(async () => {
    await using db = await openDatabase(`${folder.path}/arcade.db`);
    assert.partialDeepStrictEqual((await sql`pragma auto_vacuum`.execute(db)).rows, [
      { auto_vacuum: 2 },
    ]);
  });
});

postgresTest("no more connections are open than the pool's size", async () => {
  await using db = await openDatabase(await newPostgresDatabase(), { poolSize: 3 });
  const ask = () => sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(db);
  const answers = await Promise.all(Array.from({ length: 20 }, ask));
  assert.equal(new Set(answers.map(({ rows }) => rows[0].pid)).size, 3);
});
