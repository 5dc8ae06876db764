import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";

const required = (column: Column): Column => column.notNull();
const owner = (column: Column): Column =>
  column.notNull().references("players.id").onDelete("cascade");
/** A match outlives either of its players. */
const participant = (column: Column): Column =>
  column.references("players.id").onDelete("set null");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const matchesBy = (name: string, columns: string[]) =>
    schema.createIndex(`matchesBy${name}`).on("matches").columns(columns);

  const statements = [
    schema.createTable("matches")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("options", "text", required)
      .addColumn("clock", "text", required)
      .addColumn("rated", "integer", required)
      .addColumn("listed", "integer", required)
      .addColumn("seed", "text", required)
      .addColumn("key", "text", (column) => column.unique())
      .addColumn("createdAt", "bigint", required)
      .addColumn("player0", "text", participant)
      .addColumn("player1", "text", participant)
      .addColumn("opponentId", "text", participant)
      .addColumn("status", "text", required)
      .addColumn("version", "integer", required)
      .addColumn("changedAt", "bigint", required)
      .addColumn("deadline", "bigint")
      .addColumn("progress", "text", required)
      .addColumn("inputs", "text", required)
      .addColumn("state", "text", required)
      .addColumn("stateVersion", "integer", required),
    matchesBy("Player0", ["player0", "status", "createdAt"]),
    matchesBy("Player1", ["player1", "status", "createdAt"]),
    matchesBy("Opponent", ["opponentId", "status", "createdAt"]),
    matchesBy("Listing", ["listed", "status", "createdAt"]),
    matchesBy("Change", ["changedAt"]),
    matchesBy("Deadline", ["deadline"]).where(sql.ref("deadline"), "is not", null),

    schema.createTable("uptime")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("aliveAt", "bigint", required),

    schema.createTable("ratings")
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("playerId", "text", owner)
      .addColumn("rating", "double precision", required)
      .addColumn("deviation", "double precision", required)
      .addColumn("volatility", "double precision", required)
      .addColumn("games", "integer", required)
      .addColumn("opponents", "integer", required)
      .addColumn("ratedAt", "bigint", required)
      .addColumn("ranked", "integer", required)
      .addPrimaryKeyConstraint("ratingsKey", ["game", "mode", "playerId"]),
    schema.createIndex("ratingsByRating").on("ratings")
      .columns(["game", "mode", "ranked", "rating", "playerId"]),
    schema.createIndex("ratingsByPlayer").on("ratings").column("playerId"),

    schema.createTable("ratingChanges")
      .addColumn("playerId", "text", owner)
      .addColumn("matchId", "text", required)
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("opponentId", "text", required)
      .addColumn("rating", "double precision", required)
      .addColumn("change", "double precision", required)
      .addColumn("at", "bigint", required)
      .addPrimaryKeyConstraint("ratingChangesKey", ["playerId", "matchId"]),
    schema.createIndex("ratingChangesByTime").on("ratingChanges")
      .columns(["playerId", "game", "mode", "at"]),
  ];
  for (const statement of statements) await statement.execute();
}
