import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";

const required = (column: Column): Column => column.notNull();
const partOf = (parent: string) => (column: Column): Column =>
  column.notNull().references(`${parent}.id`).onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.createTable("contests")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("organiserId", "text", partOf("players"))
      .addColumn("key", "text")
      .addColumn("title", "text", required)
      .addColumn("rounds", "text", required)
      .addColumn("tries", "integer")
      .addColumn("createdAt", "bigint", required)
      .addColumn("startsAt", "bigint", required)
      .addColumn("endsAt", "bigint", required)
      .addColumn("plannedMs", "bigint", required)
      .addColumn("code", "text", (column) => column.notNull().unique())
      .addColumn("screenKey", "text", required)
      .addColumn("locked", "integer", required)
      .addColumn("madeUpNames", "integer", required)
      .addColumn("nextId", "text")
      .addColumn("version", "integer", required)
      .addColumn("changedAt", "bigint", required),
    schema.createIndex("contestsByOrganiser").on("contests").column("organiserId"),
    schema.createIndex("contestsByChange").on("contests").column("changedAt"),

    schema.createTable("contestMembers")
      .addColumn("contestId", "text", partOf("contests"))
      .addColumn("playerId", "text", partOf("players"))
      .addColumn("name", "text")
      .addColumn("nameLocked", "integer", required)
      .addColumn("joinedAt", "bigint", required)
      .addColumn("removed", "integer", required)
      .addPrimaryKeyConstraint("contestMembersKey", ["contestId", "playerId"]),
    schema.createIndex("contestMembersByPlayer").on("contestMembers").column("playerId"),

    schema.createTable("contestTries")
      // No foreign key: a try stays spent when its save is deleted.
      .addColumn("runId", "text", (column) => column.primaryKey())
      .addColumn("contestId", "text", required)
      .addColumn("playerId", "text", required)
      .addColumn("round", "integer", required)
      .addColumn("startedAt", "bigint", required)
      .addColumn("finishedAt", "bigint")
      .addColumn("score", "integer")
      .addColumn("givenBack", "integer", required)
      .addColumn("removed", "integer", required)
      .addForeignKeyConstraint(
        "contestTriesMember",
        ["contestId", "playerId"],
        "contestMembers",
        ["contestId", "playerId"],
        (key) => key.onDelete("cascade"),
      ),
    schema.createIndex("contestTriesByMember").on("contestTries")
      .columns(["contestId", "playerId", "round"]),

    // It holds all that standings need of a run, whose row is long.
    schema.createIndex("runsByContest").on("runs").columns(["contestId", "hidden", "slot", "id"])
      .where(sql.ref("contestId"), "is not", null),
  ];
  for (const statement of statements) await statement.execute();
}
