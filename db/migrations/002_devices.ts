import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable("tokens").addColumn("device", "text"),
    schema.alterTable("tokens").addColumn("seenAt", "bigint"),
    schema.createTable("recoveryKeys")
      .addColumn(
        "playerId",
        "text",
        (column) => column.primaryKey().references("players.id").onDelete("cascade"),
      )
      .addColumn("hash", "text", (column) => column.notNull().unique())
      .addColumn("createdAt", "bigint", (column) => column.notNull()),
  ];
  for (const statement of statements) await statement.execute();
}
