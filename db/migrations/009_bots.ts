import { type Kysely, sql } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable("players")
      .addColumn("bot", "integer", (column) => column.notNull().defaultTo(0)),
    // No foreign key: a copy inserts players in the order of their ids, so a bot may come first.
    schema.alterTable("players").addColumn("ownerId", "text"),
    schema.createIndex("playersByOwner").on("players").column("ownerId")
      .where(sql.ref("ownerId"), "is not", null),
  ];
  for (const statement of statements) await statement.execute();
}
