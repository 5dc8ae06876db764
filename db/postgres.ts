// A pooler may give each transaction another session, so nothing here outlives a transaction:
// no named statement, no session setting and no session lock.
import {
  type Dialect,
  type DialectAdapter,
  type Kysely,
  PostgresAdapter,
  PostgresDialect,
  type PostgresPoolClient,
  sql,
} from "kysely";
// @ts-types="@types/pg"
import pg from "pg";
import { postgresAddress } from "./address.ts";
import { tlsChoices } from "./postgres_tls.ts";
import { DatabaseUnavailable, reasonOf } from "./unavailable.ts";

const CONNECT_MS = 5000;
const STATEMENT_MS = 10_000;
/** For a server that has gone silent, and so cannot report its own timeout. */
const ANSWER_MS = STATEMENT_MS + 2000;

const TRANSACTION_SETTINGS = [
  `statement_timeout = ${STATEMENT_MS}`,
  // Frees the locks of an instance that froze or lost its network.
  `idle_in_transaction_session_timeout = ${STATEMENT_MS}`,
  // The planner takes every player for an average one, whose few runs are quicker to sort than to
  // read in an index's order. A sort that has to stay then looks costly enough to compile.
  "enable_sort = off",
  "jit = off",
].map((setting) => `set local ${setting}`).join("; ");

const BEGINS = /^(begin|start transaction)/;
const RUNS_ALONE = /^vacuum/i;

/** Any number that no other program on the database locks. */
const MIGRATION_LOCK = 0x41524344;

/** SQLSTATEs: connection, read-only standby, idle too long, rollback, resources, lock, shutdown, I/O. */
const PASSING_TROUBLE = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** Kysely over a pool of `pg` connections. A `patient` one lets a query take as long as it needs. */
export async function postgresDialect(
  url: string,
  patient: boolean,
  poolSize: number,
): Promise<Dialect> {
  // No stored number comes near 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const address = postgresAddress(url);
  const config = {
    ...address,
    database: address.dbname,
    types,
    max: poolSize,
    keepAlive: true,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: patient ? undefined : ANSWER_MS,
  };
  const pool = await firstToConnect(tlsChoices(address).map((ssl) => ({ ...config, ssl })));
  return new PoolerSafeDialect({
    pool: { options: {}, connect: () => borrow(pool, patient), end: () => pool.end() },
  });
}

class PoolerSafeDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionLockAdapter();
  }
}

class TransactionLockAdapter extends PostgresAdapter {
  override async acquireMigrationLock(trx: Kysely<unknown>): Promise<void> {
    await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(trx);
  }

  override releaseMigrationLock(): Promise<void> {
    return Promise.resolve();
  }
}

async function firstToConnect(configs: pg.PoolConfig[]): Promise<pg.Pool> {
  const reasons = new Set<string>();
  for (const config of configs) {
    const pool = new pg.Pool(config);
    // An error event that nobody hears ends the process. There is nothing to do about these: the
    // pool drops an idle connection that dies, and one in use fails its next query.
    pool.on("error", () => {});
    pool.on("connect", (client) => client.on("error", () => {}));
    try {
      (await pool.connect()).release();
      return pool;
    } catch (error) {
      reasons.add(reasonOf(error));
      await pool.end();
    }
  }
  throw new DatabaseUnavailable([...reasons].join("; then "));
}

/** A connection that tells trouble with the database from a wrong query, and is not reused after it. */
async function borrow(pool: pg.Pool, patient: boolean): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error) => {
    throw new DatabaseUnavailable(error);
  });
  const send = patient ? client.query.bind(client) : withSettings(client);

  let trouble: DatabaseUnavailable | undefined;
  async function query(text: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    // Closing the connection rolls back. A ROLLBACK would only wait, or hide the cause.
    if (trouble) throw trouble;
    try {
      return await send(text, values.map(withoutNul));
    } catch (error) {
      if (error instanceof pg.DatabaseError && !PASSING_TROUBLE.test(error.code ?? "")) throw error;
      throw trouble = new DatabaseUnavailable(error);
    }
  }
  // The cast leaves out the form of `query` that takes a cursor: nothing is streamed.
  return { query, release: () => client.release(trouble) } as unknown as PostgresPoolClient;
}

/** Starts each transaction with the settings. A lone query gets its own, in the same round trip. */
function withSettings(
  client: pg.PoolClient,
): (text: string, values: unknown[]) => Promise<pg.QueryResult> {
  // Kysely borrows a connection for either one transaction or one query.
  let begun = false;
  return async (text, values) => {
    if (BEGINS.test(text)) {
      begun = true;
      return client.query(`${text}; ${TRANSACTION_SETTINGS}`);
    }
    if (begun || RUNS_ALONE.test(text)) return client.query(text, values);
    // One write wakes the database once.
    const { stream } = (client as pg.PoolClient & pg.Client).connection;
    stream.cork();
    const answers = Promise.all([
      client.query(`begin; ${TRANSACTION_SETTINGS}`),
      client.query(text, values),
      client.query("commit"),
    ]);
    stream.uncork();
    return (await answers)[1];
  };
}

/** PostgreSQL refuses a NUL in text. None is ever stored, so a search for one should find nothing. */
function withoutNul(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNul);
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}
