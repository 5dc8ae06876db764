import type { Compilable, CompiledQuery } from "kysely";
import { isSqlite } from "./dialect.ts";
import { gathered } from "./gathered.ts";
import type { Db } from "./tables.ts";

type Arguments = Record<string, string | number | Uint8Array | null>;
type Execute<Row> = (db: Db, parameters: unknown[]) => Promise<Row[]>;

class Placeholder {
  constructor(readonly name: string) {}
}

interface Statement<Row> {
  template: CompiledQuery<Row>;
  /** Of a read that can share a statement with others of its kind. */
  executeWithOthers?: Execute<Row>;
}

/**
 * A query that is built and compiled once, and only given new values after that. On SQLite,
 * building a query costs more than running it. On PostgreSQL the round trip and the planning do, so
 * requests that look something up by text at the same moment share one statement.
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
    const { query, parameters } = template;
    const isLookup = query.kind === "SelectQueryNode" && !query.orderBy && parameters.length > 0;
    return isLookup && !isSqlite(db)
      ? { template, executeWithOthers: sharedLookup(template) }
      : { template };
  }

  return (db, args) => {
    const { adapter } = db.getExecutor();
    let statement = statements.get(adapter);
    if (!statement) statements.set(adapter, statement = prepare(db));
    const { template, executeWithOthers } = statement;
    const parameters = template.parameters.map((value) =>
      value instanceof Placeholder ? args[value.name] : value
    );
    return executeWithOthers && !db.isTransaction && parameters.every(isText)
      ? executeWithOthers(db, parameters)
      : execute(db, template, parameters);
  };
}

function isText(value: unknown): boolean {
  return typeof value === "string";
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
function sharedLookup<Row>(template: CompiledQuery<Row>): Execute<Row> {
  const numbers = template.parameters.map((_, index) => index + 1);
  // The offset keeps the planner from making a join of it, which might read a whole table.
  const sql = `select "asked"."lookup", "found".*
    from unnest(${numbers.map((number) => `$${number}::text[]`)}) with ordinality
      as "asked" (${numbers.map((number) => `"$${number}"`)}, "lookup"),
    lateral (select * from (${template.sql.replace(/\$\d+/g, '"asked"."$&"')}) as "one" offset 0)
      as "found"`;

  return gathered(async (db, lookups: unknown[][]): Promise<Row[][]> => {
    if (lookups.length === 1) return [await execute<Row>(db, template, lookups[0])];
    const arrays = numbers.map((_, index) => lookups.map((lookup) => lookup[index]));
    const rows = await execute<{ lookup: number }>(db, { ...template, sql }, arrays);
    const results = lookups.map((): Row[] => []);
    for (const { lookup, ...row } of rows) results[lookup - 1].push(row as Row);
    return results;
  });
}
