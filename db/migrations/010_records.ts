import type { ColumnDefinitionBuilder as Column, Kysely } from "kysely";

const required = (column: Column): Column => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.createTable("records")
      .addColumn("number", "bigint", (column) => column.primaryKey())
      .addColumn(
        "runId",
        "text",
        (column) => column.notNull().references("runs.id").onDelete("cascade"),
      )
      .addColumn("period", "text", required)
      .addColumn("bot", "integer", required)
      .addColumn("rank", "integer", required),
    schema.createIndex("recordsByRun").on("records").column("runId"),

    schema.createTable("recordCount")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("count", "bigint", required),
  ];
  for (const statement of statements) await statement.execute();
}
