// Finished races, as anyone may know of them: none that is hidden, and none by a banned player.
// A bot may race, but is not set beside the people who did.

import { type SelectQueryBuilder, sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db, RunRow, Tables } from "./tables.ts";

type Race = Pick<RunRow, "id" | "playerId" | "score" | "savedAt"> & { name: string };

function races(db: Db): SelectQueryBuilder<Tables, "runs" | "players", Race> {
  return db.selectFrom("runs").innerJoin("players", "players.id", "runs.playerId")
    .select(["runs.id", "runs.playerId", "players.name", "runs.score", "runs.savedAt"])
    .where("runs.outcome", "is not", null).where("runs.hidden", "=", sql.lit(0))
    .where("players.banned", "=", sql.lit(0)).where("players.bot", "=", sql.lit(0));
}

/** Each player's best race against a run, best first, with how many players there are. */
export const bestRacesAgainst = prepared((db, args: { rivalId: string; limit: number }) => {
  const place = sql<number>`row_number() over (
    partition by "runs"."playerId" order by "runs"."score" desc, "runs"."savedAt")`;
  const tries = races(db).select(place.as("place")).where("runs.rivalId", "=", args.rivalId);
  return db.selectFrom(tries.as("tries")).selectAll()
    .select(sql<number>`count(*) over ()`.as("total")).where("place", "=", sql.lit(1))
    .orderBy("score", "desc").orderBy("savedAt").orderBy("id").limit(args.limit);
});

/** The races in which others beat the player's runs since the player last looked, newest first. */
export const unseenDefeats = prepared((db, args: { playerId: string; limit: number }) => {
  const seenAt = db.selectFrom("players as owner").where("owner.id", "=", args.playerId)
    .select(sql<number>`coalesce("owner"."racesSeenAt", 0)`.as("seenAt"));
  return races(db).innerJoin("runs as rival", "rival.id", "runs.rivalId")
    .select(["runs.game", "runs.mode", "rival.id as rivalId", "rival.score as rivalScore"])
    .where("runs.rivalPlayerId", "=", args.playerId).where("runs.savedAt", ">", seenAt)
    .where("runs.playerId", "!=", args.playerId).whereRef("runs.score", ">", "rival.score")
    .orderBy("runs.savedAt", "desc").limit(args.limit);
});

/** The time only ever moves forward. */
export async function markRacesSeen(db: Db, playerId: string, time: number): Promise<void> {
  await db.updateTable("players").set({ racesSeenAt: time }).where("id", "=", playerId)
    .where((eb) => eb("racesSeenAt", "is", null).or("racesSeenAt", "<", time)).execute();
}
