// The players and runs that the host's pages list.

import { type SelectQueryBuilder, sql } from "kysely";
import type { StoredPlayer } from "./players.ts";
import type { Db, RunRow, Tables } from "./tables.ts";

export type NamedRun =
  & Pick<RunRow, "id" | "playerId" | "game" | "mode" | "score" | "savedAt" | "hidden">
  & Pick<RunRow, "day" | "contestId" | "rivalId">
  & Pick<StoredPlayer, "name" | "banned" | "bot">;

/** Newest first, after those with exactly this name. SQLite ignores only the case of A to Z. */
export function searchPlayers(
  db: Db,
  { name, tag }: { name: string; tag?: string },
  limit: number,
): Promise<StoredPlayer[]> {
  const pattern = `%${name.replace(/[!%_]/g, "!$&")}%`;
  const named = db.selectFrom("players").selectAll()
    .where(sql<boolean>`lower("name") like lower(${pattern}) escape '!'`);
  // Ids are hexadecimal, so this is every id that starts with the tag.
  return (tag ? named.where("id", ">=", tag).where("id", "<", `${tag}g`) : named)
    .orderBy(sql`"name" = ${name}`, "desc").orderBy("createdAt", "desc").limit(limit).execute();
}

/** Those who are to be deleted, the soonest first. */
export function listDeletions(db: Db, limit: number): Promise<StoredPlayer[]> {
  return db.selectFrom("players").selectAll().where("deleteAt", "is not", null)
    .orderBy("deleteAt").limit(limit).execute();
}

export function namedRuns(db: Db): SelectQueryBuilder<Tables, "runs" | "players", NamedRun> {
  return db.selectFrom("runs").innerJoin("players", "players.id", "runs.playerId")
    .select(["runs.id", "playerId", "game", "mode", "score", "savedAt", "hidden"])
    .select(["day", "contestId", "rivalId", "name", "banned", "bot"])
    .where("outcome", "is not", null);
}

export function findNamedRun(db: Db, id: string): Promise<NamedRun | undefined> {
  return namedRuns(db).where("runs.id", "=", id).executeTakeFirst();
}

/** Those that hold a place on a board come first, then the newest. */
export function listFinishedRuns(db: Db, playerId: string, limit: number): Promise<NamedRun[]> {
  const placed = db.selectFrom("entries").select("runId").where("playerId", "=", playerId);
  return namedRuns(db).where("playerId", "=", playerId)
    .orderBy((eb) => eb("runs.id", "in", placed), "desc").orderBy("savedAt", "desc")
    .limit(limit).execute();
}
