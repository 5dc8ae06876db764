import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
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
import { DatabaseUnavailable } from "./unavailable.ts";

/** How long a write waits for another process's lock. The whole process waits with it. */
const LOCK_WAIT_MS = 3000;
const RETRY_MS = 20;

const BUSY = 5;
/** Result codes: busy, locked, out of memory, read-only, I/O error, full, cannot open, protocol. */
const PASSING_TROUBLE = [BUSY, 6, 7, 8, 10, 13, 14, 15];

const PRAGMAS = `
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma cache_size = -8000;
`;

const MAX_CACHED_STATEMENTS = 500;

interface Prepared {
  statement: StatementSync;
  /** Empty unless it returns rows. */
  columns: string[];
}

/** Kysely over Deno's built-in SQLite. */
export function sqliteDialect(path: string, readOnly: boolean): Dialect {
  return {
    createDriver: () => new SqliteFile(path, readOnly),
    createAdapter: () => new FileAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

class FileAdapter extends SqliteAdapter {
  /** Puts migrations in a transaction, which both locks out other processes and rolls back. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }

  /** The driver queues its callers. Kysely's own lock would wake them all at every release. */
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

/** A driver that is its own only connection. Callers have it in turn. */
class SqliteFile implements Driver, DatabaseConnection {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, Prepared>();
  readonly #waiting: ((connection: DatabaseConnection) => void)[] = [];
  #inUse = false;
  #lockedOut = false;

  constructor(path: string, private readonly readOnly: boolean) {
    if (!readOnly) mkdirSync(dirname(path), { recursive: true });
    // To read a file in WAL mode SQLite makes a log beside it, unless told that it cannot change.
    const immutable = readOnly && !existsSync(`${path}-wal`) && !isWritable(dirname(path));
    const location = immutable ? `${pathToFileURL(path)}?immutable=1` : path;
    this.#database = new DatabaseSync(location, { readOnly });
    this.#setLockedOut(false);
  }

  /** Processes that switch a new file to WAL together turn each other away without waiting. */
  async init(): Promise<void> {
    if (this.readOnly) return;
    for (const deadline = Date.now() + LOCK_WAIT_MS;; await setTimeout(RETRY_MS)) {
      try {
        // It takes hold only in a new file, and in any other it would wait for the write lock.
        if (this.#database.prepare("pragma page_count").get()?.page_count === 0) {
          this.#database.exec("pragma auto_vacuum = incremental");
        }
        return this.#database.exec(PRAGMAS);
      } catch (error) {
        if (resultCodeOf(error) === BUSY && Date.now() < deadline) continue;
        this.#database.close();
        throw error;
      }
    }
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return Promise.resolve(this.#execute(sql, parameters as SQLInputValue[]));
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed.");
  }

  async beginTransaction(_: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    if (settings.accessMode === "read only") return this.#run("begin");
    // A plain BEGIN fails at its first write if another process has written since its first read.
    await this.#run("begin immediate");
    if (this.#lockedOut) this.#setLockedOut(false);
  }

  commitTransaction = (): Promise<void> => this.#run("commit");

  // After a full disk SQLite has already rolled back, and a second try would hide the cause.
  rollbackTransaction = (): Promise<void> =>
    this.#database.isTransaction ? this.#run("rollback") : Promise.resolve();

  acquireConnection(): Promise<DatabaseConnection> {
    if (this.#inUse) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#inUse = true;
    return Promise.resolve(this);
  }

  releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next(this);
    else this.#inUse = false;
    return Promise.resolve();
  }

  destroy = (): Promise<void> => Promise.resolve(this.#database.close());

  #run(sql: string): Promise<void> {
    this.#execute(sql, []);
    return Promise.resolve();
  }

  #execute<Row>(sql: string, values: SQLInputValue[]): QueryResult<Row> {
    try {
      const { statement, columns } = this.#statements.get(sql) ?? this.#prepare(sql);
      return columns.length > 0
        ? { rows: statement.all(...values).map((row) => toRow(columns, row) as Row) }
        : { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
    } catch (error) {
      const code = resultCodeOf(error);
      if (code === BUSY) this.#setLockedOut(true);
      throw PASSING_TROUBLE.includes(code) ? new DatabaseUnavailable(error) : error;
    }
  }

  /** Once one write has waited in vain the next ones fail quickly, so that reads are still served. */
  #setLockedOut(lockedOut: boolean): void {
    this.#lockedOut = lockedOut;
    this.#database.exec(`pragma busy_timeout = ${lockedOut ? RETRY_MS : LOCK_WAIT_MS}`);
  }

  #prepare(sql: string): Prepared {
    if (this.#statements.size >= MAX_CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#database.prepare(sql);
    // Deno takes twice as long to name a row's values as `toRow` does.
    statement.setReturnArrays(true);
    const prepared = { statement, columns: statement.columns().map(({ name }) => name) };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}

function toRow(columns: string[], values: Record<number, unknown>): unknown {
  const row: Record<string, unknown> = {};
  for (let index = 0; index < columns.length; index++) row[columns[index]] = values[index];
  return row;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** SQLite's primary result code, which is the low byte of the extended one. */
function resultCodeOf(error: unknown): number {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 0xff : 0;
}
