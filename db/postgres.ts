import { hash } from "node:crypto";
import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
// @ts-types="@types/pg"
import pg from "pg";
import { DatabaseUnavailable } from "./unavailable.ts";

const CONNECTIONS = 10;
const CONNECT_MS = 5000;
const STATEMENT_MS = 10_000;
/** For a server that has gone silent, and so cannot report its own timeout. */
const ANSWER_MS = STATEMENT_MS + 2000;

/** The second frees the locks of an instance that froze or lost its network. */
const SESSION_LIMITS = `
  set statement_timeout = ${STATEMENT_MS};
  set idle_in_transaction_session_timeout = ${STATEMENT_MS};
`;

/**
 * The planner takes every player for an average one, whose few runs are quicker to sort than to
 * read in an index's order. A sort that has to stay then looks costly enough to compile.
 */
const PLANNER_SETTINGS = "set enable_sort = off; set jit = off";

/** SQLSTATEs: connection, read-only standby, idle too long, rollback, resources, lock, shutdown, I/O. */
const PASSING_TROUBLE = /^(08|25006|25P03|40|53|55P03|57|58)/;

/** SQLSTATEs: a named statement is missing, or is there already. */
const MISPLACED_STATEMENT = /^(26000|42P05)/;

/** Statements with more values are bulk writes, whose text is rarely the same twice. */
const MAX_NAMED_VALUES = 40;

/** Names statements, so that each connection parses and plans them only once. */
class StatementNames {
  /** Turned off behind a connection pooler that does not keep track of names. */
  enabled = true;
  readonly #names = new Map<string, string>();

  of(sql: string, values: readonly unknown[]): string | undefined {
    if (!this.enabled || values.length === 0 || values.length > MAX_NAMED_VALUES) return undefined;
    // From the text, so that instances that share a pooler agree on what a name means.
    if (!this.#names.has(sql)) this.#names.set(sql, hash("sha1", sql));
    return this.#names.get(sql);
  }
}

/** Kysely over a pool of `pg` connections. A `patient` one lets a query take as long as it needs. */
export function postgresDialect(url: string, patient: boolean): Dialect {
  // No stored number comes near 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: CONNECTIONS,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: patient ? undefined : ANSWER_MS,
    // Not as startup parameters, which connection poolers refuse.
    onConnect: patient ? undefined : (client) => client.query(SESSION_LIMITS + PLANNER_SETTINGS),
  });
  // An error event that nobody hears ends the process. There is nothing to do about these: the
  // pool drops an idle connection that dies, and one in use fails its next query.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  const names = new StatementNames();
  return new PostgresDialect({
    pool: { options: {}, connect: () => borrow(pool, names), end: () => pool.end() },
  });
}

/** A connection that tells trouble with the database from a wrong query, and is not reused after it. */
async function borrow(pool: pg.Pool, names: StatementNames): Promise<PostgresPoolClient> {
  let client: pg.PoolClient;
  try {
    client = await pool.connect();
  } catch (error) {
    // The parser's own message would quote the password.
    const malformed = error instanceof TypeError || error instanceof URIError;
    throw new DatabaseUnavailable(malformed ? "its URL is malformed" : error);
  }

  let trouble: DatabaseUnavailable | undefined;
  async function query(sql: string, values: readonly unknown[]): Promise<pg.QueryResult> {
    // Closing the connection rolls back. A ROLLBACK would only wait, or hide the cause.
    if (trouble) throw trouble;
    try {
      const name = names.of(sql, values);
      return await client.query({ name, text: sql, values: values.map(withoutNul) });
    } catch (error) {
      if (error instanceof pg.DatabaseError) {
        if (MISPLACED_STATEMENT.test(error.code ?? "")) names.enabled = false;
        else if (!PASSING_TROUBLE.test(error.code ?? "")) throw error;
      }
      throw trouble = new DatabaseUnavailable(error);
    }
  }
  // The cast leaves out the form of `query` that takes a cursor: nothing is streamed.
  return { query, release: () => client.release(trouble) } as unknown as PostgresPoolClient;
}

/** PostgreSQL refuses a NUL in text. None is ever stored, so a search for one should find nothing. */
function withoutNul(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}
