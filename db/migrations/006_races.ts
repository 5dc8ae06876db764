import { type Kysely, sql } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    // No foreign key: a race stays a race when its rival is deleted.
    schema.alterTable("runs").addColumn("rivalId", "text"),
    schema.alterTable("runs").addColumn("rivalPlayerId", "text"),
    schema.alterTable("runs").addColumn("contestId", "text"),
    schema.alterTable("players").addColumn("racesSeenAt", "bigint"),
    schema.createIndex("racesByRival").on("runs").columns(["rivalId", "score desc"])
      .where(sql.ref("rivalId"), "is not", null),
    schema.createIndex("racesByRivalPlayer").on("runs").columns(["rivalPlayerId", "savedAt"])
      .where(sql.ref("rivalPlayerId"), "is not", null),
  ];
  for (const statement of statements) await statement.execute();
}
