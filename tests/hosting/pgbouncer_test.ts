import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { postgresAddress } from "@/db/address.ts";
import { openToRead } from "@/db/database.ts";
import { download, NEW_RUN, Program, scratchFolder, START } from "../cli/program.ts";
import { assertWhole } from "../db/support.ts";
import { TestArcade } from "../support/arcade.ts";
import { newPostgresDatabase, postgresTest, USER } from "../support/postgres.ts";
import { canTestWith, freePort, startService } from "./services.ts";

/** Fewer than there are instances, so that every session passes between them. */
const SESSIONS = 2;

async function startPgBouncer(folder: string, port: number) {
  const { host, dbname } = postgresAddress(await newPostgresDatabase({ bare: true }));
  const lines = [
    "[databases]",
    `arcade = host=${host} dbname=${dbname} user=arcade`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    `default_pool_size = ${SESSIONS}`,
    USER.uid ? "user = nobody" : "",
  ];
  await Deno.writeTextFile(`${folder}/pgbouncer.ini`, lines.join("\n"));
  return startService(["pgbouncer", "pgbouncer.ini"], folder, port);
}

/** A new player starts a run, saves, and reads the save and a board, each on the next instance. */
async function visit(origins: string[]) {
  const at = (turn: number, path: string) => origins[turn % origins.length] + path;
  const { run, token } = JSON.parse(await download(at(0, "/api/runs"), NEW_RUN));
  const headers = { ...NEW_RUN.headers, authorization: `Bearer ${token}` };
  const body = JSON.stringify({ run, from: 0, inputs: [[1, 300, 0]] });
  await download(at(1, "/api/save"), { method: "POST", headers, body });
  const save = await download(at(2, "/api/load?game=aircraft&slot=1"), { headers });
  assert.equal(JSON.parse(save).inputCount, 1);
  await download(at(3, "/leaderboard"), { headers });
}

/** Keeps visitors coming until `work` is done, and returns how many came. */
async function serveDuring(origins: string[], work: Promise<unknown>) {
  let [working, visits] = [true, 0];
  const visitors = origins.map(async (_, first) => {
    do {
      await visit([...origins.slice(first), ...origins.slice(0, first)]);
      visits += 1;
      await setTimeout(20);
    } while (working);
  });
  await Promise.all([work.finally(() => working = false), ...visitors]);
  return visits;
}

async function assertNothingLeftInSessions(url: string) {
  const { db } = await openToRead(url);
  await using bystander = db;
  const leftovers = sql`select current_setting('statement_timeout') as timeout,
    current_setting('enable_sort') as sort,
    (select count(*) from pg_prepared_statements) as statements,
    (select count(*) from pg_locks where locktype = 'advisory') as locks`;
  const clean = [{ timeout: "0", sort: "on", statements: 0, locks: 0 }];
  // One transaction holds a session, so the other query gets the other.
  await bystander.transaction().execute(async (trx) => {
    for (const session of [trx, bystander]) {
      assert.deepEqual((await leftovers.execute(session)).rows, clean);
    }
  });
}

if (canTestWith("pgbouncer")) {
  postgresTest(
    "behind PgBouncer three instances start, restart and back up unnoticed",
    async () => {
      await using folder = await scratchFolder();
      const port = freePort();
      await using _pooler = await startPgBouncer(folder.path, port);
      const DATABASE_URL = `postgres://arcade:hunter2@127.0.0.1:${port}/arcade`;
      const environment = { DATABASE_URL, PORT: "0", RATE_LIMIT: "off" };
      await using programs = new AsyncDisposableStack();
      const run = (...args: string[]) =>
        programs.use(new Program([...START, ...args], folder.path, environment));
      const originOf = async (instance: Program) => (await instance.listening()).origin;
      const stopCleanly = async (instance: Program) =>
        assert.partialDeepStrictEqual(await instance.stop(), { code: 0, stderr: "" });

      const instances = [run(), run(), run()];
      const origins = await Promise.all(instances.map(originOf));
      let visits = await serveDuring(origins, Promise.resolve());
      for (const index of instances.keys()) {
        const restart = stopCleanly(instances[index])
          .then(async () => origins[index] = await originOf(instances[index] = run()));
        visits += await serveDuring(origins.toSpliced(index, 1), restart);
      }
      const visitsBeforeBackup = visits;
      visits += await serveDuring(origins, run("admin", "backup", "backup.db").output());
      await Promise.all(instances.map(stopCleanly));
      await assertNothingLeftInSessions(DATABASE_URL);

      const runsIn = async (address: string) => {
        await using site = await TestArcade.open({ DATABASE_URL: address });
        await assertWhole(site);
        return (await site.arcade.db.selectFrom("runs").select("id").execute()).length;
      };
      assert.equal(await runsIn(DATABASE_URL), visits);
      assert.ok(await runsIn(`${folder.path}/backup.db`) >= visitsBeforeBackup);
    },
  );
}
