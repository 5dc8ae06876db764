import { type Compilable, type CompiledQuery, type RawBuilder, sql } from "kysely";
import { inBatches } from "./batches.ts";
import { isSqlite } from "./dialect.ts";
import { gathered } from "./gathered.ts";
import { remembered } from "./remembered.ts";
import type { Db } from "./tables.ts";

type Arguments = Record<string, string | number | Uint8Array | null>;
type Execute<Row> = (db: Db, parameters: unknown[]) => Promise<Row[]>;

class Placeholder {
  constructor(readonly name: string) {}
}

interface Statement<Row> {
  template: CompiledQuery<Row>;
  /** Of a read that can share a statement with others of its kind: by its parameters' types. */
  shared?: Map<string, Execute<Row>>;
}

/**
 * A query that is built and compiled once, and only given new values after that. On SQLite,
 * building a query costs more than running it. On PostgreSQL the round trip and the planning do, so
 * requests that look something up at the same moment share one statement.
 * `build` must pass its arguments on untouched.
 */
export function prepared<Args extends Arguments, Row>(
  build: (db: Db, args: Args) => Compilable<Row>,
): (db: Db, args: Args) => Promise<Row[]> {
  const placeholders = new Proxy({} as Args, { get: (_, name) => new Placeholder(String(name)) });
  // Cached per dialect.
  const statements = new WeakMap<object, Statement<Row>>();

  function prepare(db: Db): Statement<Row> {
    const template = build(db, placeholders).compile();
    const { query } = template;
    const isLookup = query.kind === "SelectQueryNode" && !query.orderBy;
    return isLookup && !isSqlite(db) ? { template, shared: new Map() } : { template };
  }

  return (db, args) => {
    const { template, shared } = remembered(
      statements,
      db.getExecutor().adapter,
      () => prepare(db),
    );
    const parameters = template.parameters.map((value) =>
      value instanceof Placeholder ? args[value.name] : value
    );
    const types = shared && !db.isTransaction ? parameters.map(typeOf) : [];
    if (!shared || types.length === 0 || types.includes("")) {
      return execute(db, template, parameters);
    }
    return remembered(shared, `${types}`, () => sharedLookup(template, types))(
      db,
      parameters,
    );
  };
}

/** For a limit or an offset: SQLite plans a statement anew for each value of a bare one. */
export function whole(value: number): RawBuilder<number> {
  return sql`cast(${value} as integer)`;
}

/** A statement is kept for each number of rows up to this. */
const ROWS_PER_STATEMENT = 64;

/** Like `prepared`, for a query about any number of rows, which all have the same fields. */
export function preparedForRows<Item extends object, Row>(
  build: (db: Db, items: Item[]) => Compilable<Row>,
): (db: Db, items: Item[]) => Promise<Row[]> {
  const byCount = new Map<number, (db: Db, args: Arguments) => Promise<Row[]>>();

  function prepare(items: Item[]): (db: Db, args: Arguments) => Promise<Row[]> {
    const fields = Object.keys(items[0]);
    const standIn = (args: Arguments, index: number): Item =>
      Object.fromEntries(fields.map((field) => [field, args[`${index} ${field}`]])) as Item;
    return prepared((db, args) => build(db, items.map((_, index) => standIn(args, index))));
  }

  return async (db, items) => {
    const rows: Row[] = [];
    for (const batch of inBatches(items, ROWS_PER_STATEMENT)) {
      const args: Arguments = {};
      for (const [index, item] of batch.entries()) {
        for (const [field, value] of Object.entries(item)) args[`${index} ${field}`] = value;
      }
      rows.push(...await remembered(byCount, batch.length, () => prepare(batch))(db, args));
    }
    return rows;
  };
}

/** Empty for a value that a shared lookup does not take. */
function typeOf(value: unknown): string {
  return typeof value === "string" ? "text" : Number.isSafeInteger(value) ? "bigint" : "";
}

/** Straight to the connection: the executor's own path is for plugins, and slower than SQLite. */
async function execute<Row>(
  db: Db,
  { sql, query, queryId }: CompiledQuery,
  parameters: unknown[],
): Promise<Row[]> {
  const { rows } = await db.getExecutor().provideConnection((connection) =>
    connection.executeQuery<Row>({ sql, query, queryId, parameters })
  );
  return rows;
}

/** Each parameter becomes an array, and the query runs once for each place in the arrays. */
function sharedLookup<Row>(template: CompiledQuery<Row>, types: string[]): Execute<Row> {
  // The offset keeps the planner from making a join of it, which might read a whole table.
  const sql = `select "asked"."lookup", "found".*
    from unnest(${types.map((type, index) => `$${index + 1}::${type}[]`)}) with ordinality
      as "asked" (${types.map((_, index) => `"$${index + 1}"`)}, "lookup"),
    lateral (select * from (${template.sql.replace(/\$\d+/g, '"asked"."$&"')}) as "one" offset 0)
      as "found"`;

  return gathered(async (db, lookups: unknown[][]): Promise<Row[][]> => {
    if (lookups.length === 1) return [await execute<Row>(db, template, lookups[0])];
    const arrays = types.map((_, index) => lookups.map((lookup) => lookup[index]));
    const rows = await execute<{ lookup: number }>(db, { ...template, sql }, arrays);
    const results = lookups.map((): Row[] => []);
    for (const { lookup, ...row } of rows) results[lookup - 1].push(row as Row);
    return results;
  });
}
