import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";

const PRAGMAS = `
  pragma busy_timeout = 5000;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma cache_size = -8000;
`;

const MAX_CACHED_STATEMENTS = 500;

/** Kysely over Deno's built-in SQLite. */
export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: () => new SqliteFile(path),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Puts migrations in a transaction, which both locks out other processes and rolls back. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** A driver that is its own only connection. Kysely hands it to one caller at a time. */
class SqliteFile implements Driver, DatabaseConnection {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, { statement: StatementSync; returnsRows: boolean }>();

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.#database = new DatabaseSync(path);
    this.#database.exec(PRAGMAS);
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { statement, returnsRows } = this.#statements.get(sql) ?? this.#prepare(sql);
    const values = parameters as SQLInputValue[];
    return Promise.resolve(
      returnsRows
        ? { rows: statement.all(...values) as Row[] }
        : { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) },
    );
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed.");
  }

  // A plain BEGIN fails at its first write if another process has written since its first read.
  beginTransaction = (_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> =>
    this.#run(accessMode === "read only" ? "begin" : "begin immediate");

  commitTransaction = (): Promise<void> => this.#run("commit");

  // After a full disk SQLite has already rolled back, and a second try would hide the cause.
  rollbackTransaction = (): Promise<void> =>
    this.#database.isTransaction ? this.#run("rollback") : Promise.resolve();

  init = (): Promise<void> => Promise.resolve();
  acquireConnection = (): Promise<DatabaseConnection> => Promise.resolve(this);
  releaseConnection = (): Promise<void> => Promise.resolve();
  destroy = (): Promise<void> => Promise.resolve(this.#database.close());

  #run(sql: string): Promise<void> {
    (this.#statements.get(sql) ?? this.#prepare(sql)).statement.run();
    return Promise.resolve();
  }

  #prepare(sql: string): { statement: StatementSync; returnsRows: boolean } {
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#database.prepare(sql);
    const prepared = { statement, returnsRows: statement.columns().length > 0 };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}
