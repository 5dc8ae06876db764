import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";

const required = (column: Column): Column => column.notNull();
const goesWith = (table: string, column: Column): Column =>
  column.references(`${table}.id`).onDelete("cascade");
const ofPlayer = (column: Column): Column => goesWith("players", column.notNull());

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable("players")
      .addColumn("nameLocked", "integer", (column) => column.notNull().defaultTo(0)),
    schema.alterTable("players").addColumn("deleteAt", "bigint"),
    schema.createIndex("playersByDeletion").on("players").column("deleteAt")
      .where(sql.ref("deleteAt"), "is not", null),

    schema.createTable("adminSessions")
      .addColumn("linkHash", "text", (column) => column.primaryKey())
      .addColumn("tokenHash", "text", (column) => column.unique())
      .addColumn("actor", "text", required)
      .addColumn("device", "text")
      .addColumn("expiresAt", "bigint", required),

    schema.createTable("adminActions")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("at", "bigint", required)
      .addColumn("actor", "text", required)
      .addColumn("via", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("detail", "text")
      .addColumn("undoOf", "text"),
    schema.createIndex("adminActionsByTime").on("adminActions").columns(["at", "id"]),
    schema.createIndex("adminActionsByUndone").on("adminActions").column("undoOf"),

    schema.createTable("adminChanges")
      .addColumn("actionId", "text", (column) => goesWith("adminActions", column.notNull()))
      .addColumn("playerId", "text", ofPlayer)
      .addColumn("runId", "text", required)
      .addColumn("before", "text", required)
      .addColumn("after", "text", required)
      .addPrimaryKeyConstraint("adminChangesKey", ["actionId", "playerId", "runId"]),
    schema.createIndex("adminChangesByPlayer").on("adminChanges").column("playerId"),

    schema.createTable("reports")
      .addColumn("playerId", "text", ofPlayer)
      .addColumn("subject", "text", required)
      .addColumn("reporterId", "text", ofPlayer)
      .addColumn("runId", "text", (column) => goesWith("runs", column))
      .addColumn("reason", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("dismissed", "integer", required)
      .addPrimaryKeyConstraint("reportsKey", ["playerId", "subject", "reporterId"]),
    schema.createIndex("reportsByReporter").on("reports").column("reporterId"),
    schema.createIndex("reportsByRun").on("reports").column("runId"),

    schema.createTable("logHashes")
      .addColumn("runId", "text", (column) => goesWith("runs", column.primaryKey()))
      .addColumn("hash", "text", required),
    schema.createIndex("logHashesByHash").on("logHashes").column("hash"),
    schema.createIndex("runsByResult").on("runs").columns(["seed", "score", "steps"])
      .where(sql.ref("outcome"), "is not", null),
  ];
  for (const statement of statements) await statement.execute();
}
