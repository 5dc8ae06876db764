import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./tables.ts";

type Arguments = Record<string, string | number | null>;

class Placeholder {
  constructor(readonly name: string) {}
}

/**
 * A query that is built and compiled once, and only given new values after that. On SQLite,
 * building a query costs more than running it. `build` must pass its arguments on untouched.
 */
export function prepared<Args extends Arguments, Row>(
  build: (db: Db, args: Args) => Compilable<Row>,
): (db: Db, args: Args) => Promise<Row[]> {
  const placeholders = new Proxy({} as Args, { get: (_, name) => new Placeholder(String(name)) });
  // Cached per dialect.
  const templates = new WeakMap<object, CompiledQuery<Row>>();

  return async (db, args) => {
    const executor = db.getExecutor();
    let template = templates.get(executor.adapter);
    if (!template) templates.set(executor.adapter, template = build(db, placeholders).compile());
    const { sql, query, queryId } = template;
    const parameters = template.parameters.map((value) =>
      value instanceof Placeholder ? args[value.name] : value
    );
    // Straight to the connection: the executor's own path is for plugins, and slower than SQLite.
    const { rows } = await executor.provideConnection((connection) =>
      connection.executeQuery<Row>({ sql, query, queryId, parameters })
    );
    return rows;
  };
}
