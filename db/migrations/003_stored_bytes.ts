import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("players")
    .addColumn("storedBytes", "bigint", (column) => column.notNull().defaultTo(0)).execute();
  await db.schema.createIndex("runsByStart").on("runs").columns(["playerId", "startedAt", "id"])
    .execute();
  await sql`update "players" set "storedBytes" = (
    select coalesce(sum(600 + octet_length("state") + (
      select coalesce(sum(100 + octet_length("inputs"."inputs")), 0)
      from "inputs" where "runId" = "runs"."id"
    )), 0)
    from "runs" where "playerId" = "players"."id" and "outcome" is not null
  )`.execute(db);
}
