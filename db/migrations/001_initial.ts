import {
  type ColumnDefinitionBuilder,
  type CreateTableBuilder,
  type Kysely,
  sql,
  SqliteAdapter,
} from "kysely";

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const ownedBy = (table: string) => (column: Column): Column =>
  column.notNull().references(`${table}.id`).onDelete("cascade");

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  /** On SQLite, stores the rows in primary-key order, which halves the pages that a read touches. */
  const clustered = (name: string): CreateTableBuilder<string> =>
    db.getExecutor().adapter instanceof SqliteAdapter
      ? schema.createTable(name).modifyEnd(sql`without rowid`)
      : schema.createTable(name);

  const statements = [
    clustered("players")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("name", "text", required)
      .addColumn("createdAt", "bigint", required)
      .addColumn("banned", "integer", required),

    clustered("tokens")
      .addColumn("hash", "text", (column) => column.primaryKey())
      .addColumn("playerId", "text", ownedBy("players")),
    schema.createIndex("tokensByPlayer").on("tokens").column("playerId"),

    schema.createTable("signInCodes")
      .addColumn("playerId", "text", (column) => ownedBy("players")(column).primaryKey())
      .addColumn("hash", "text", (column) => column.notNull().unique())
      .addColumn("expiresAt", "bigint", required),

    schema.createTable("runs")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("playerId", "text", ownedBy("players"))
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("options", "text", required)
      .addColumn("seed", "text", required)
      .addColumn("day", "text")
      .addColumn("key", "text")
      .addColumn("slot", "integer")
      .addColumn("startedAt", "bigint", required)
      .addColumn("savedAt", "bigint", required)
      .addColumn("inputCount", "integer", required)
      .addColumn("steps", "integer", required)
      .addColumn("playMs", "integer", required)
      .addColumn("score", "integer", required)
      .addColumn("summary", "text", required)
      .addColumn("outcome", "text")
      .addColumn("rankedDay", "text")
      .addColumn("hidden", "integer", required)
      .addColumn("state", "text", required),
    schema.createIndex("runsBySlot").on("runs").columns(["playerId", "slot", "game"]).unique(),
    // The key comes first, or PostgreSQL may walk all of a player's runs here to find their saves.
    schema.createIndex("runsByKey").on("runs").columns(["key", "playerId"]).unique(),
    schema.createIndex("bestRuns").on("runs")
      .columns(["playerId", "game", "mode", "score desc", "savedAt", "id"])
      .where(sql.ref("rankedDay"), "is not", null),
    schema.createIndex("latestRuns").on("runs")
      .columns(["playerId", "game", "mode", "savedAt", "id"])
      .where(sql.ref("rankedDay"), "is not", null),

    schema.createTable("inputs")
      .addColumn("runId", "text", ownedBy("runs"))
      .addColumn("position", "integer", required)
      .addColumn("inputs", "text", required)
      .addPrimaryKeyConstraint("inputsKey", ["runId", "position"]),

    schema.createTable("dailySeeds")
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("day", "text", required)
      .addColumn("seed", "text", required)
      .addPrimaryKeyConstraint("dailySeedsKey", ["game", "mode", "day"]),

    // No cascade: an entry leaves only together with its counts.
    clustered("entries")
      .addColumn("board", "text", required)
      .addColumn("sortKey", "text", required)
      .addColumn("playerId", "text", (column) => column.notNull().references("players.id"))
      .addColumn("runId", "text", required)
      .addColumn("score", "integer", required)
      .addColumn("finishedAt", "bigint", required)
      .addPrimaryKeyConstraint("entriesKey", ["board", "sortKey"]),
    schema.createIndex("entriesByPlayer").on("entries").columns(["playerId", "board"]).unique(),

    clustered("scoreCounts")
      .addColumn("board", "text", required)
      .addColumn("node", "bigint", required)
      .addColumn("entries", "integer", required)
      .addPrimaryKeyConstraint("scoreCountsKey", ["board", "node"]),
  ];
  for (const statement of statements) await statement.execute();
}
