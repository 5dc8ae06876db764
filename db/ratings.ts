import type { SelectQueryBuilder } from "kysely";
import type { Db, RatingChangeRow, RatingRow, Tables } from "./tables.ts";

/** The players whose ratings can be compared. */
export type Pool = Pick<RatingRow, "game" | "mode">;

export async function findRatings(
  db: Db,
  pool: Pool,
  playerIds: readonly string[],
): Promise<RatingRow[]> {
  if (playerIds.length === 0) return [];
  return await db.selectFrom("ratings").selectAll().where((eb) => eb.and(pool))
    .where("playerId", "in", playerIds).execute();
}

export function listPlayerRatings(db: Db, playerId: string): Promise<RatingRow[]> {
  return db.selectFrom("ratings").selectAll().where("playerId", "=", playerId)
    .orderBy("game").orderBy("mode").execute();
}

export async function putRating(trx: Db, rating: RatingRow): Promise<void> {
  await trx.insertInto("ratings").values(rating)
    .onConflict((conflict) => conflict.columns(["game", "mode", "playerId"]).doUpdateSet(rating))
    .execute();
}

export async function insertChange(trx: Db, change: RatingChangeRow): Promise<void> {
  await trx.insertInto("ratingChanges").values(change).execute();
}

function changesOf(
  db: Db,
  pool: Pool,
  playerId: string,
): SelectQueryBuilder<Tables, "ratingChanges", object> {
  return db.selectFrom("ratingChanges").where((eb) => eb.and({ ...pool, playerId }));
}

/** Newest first. */
export function latestChanges(
  db: Db,
  pool: Pool,
  playerId: string,
  limit?: number,
): Promise<RatingChangeRow[]> {
  const changes = changesOf(db, pool, playerId).selectAll().orderBy("at", "desc");
  return (limit === undefined ? changes : changes.limit(limit)).execute();
}

export async function countMeetings(
  db: Db,
  pool: Pool,
  [playerId, opponentId]: readonly [string, string],
  since: number,
): Promise<number> {
  const { count } = await changesOf(db, pool, playerId).where("at", ">=", since)
    .where("opponentId", "=", opponentId).select((eb) => eb.fn.countAll().as("count"))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** The player's opponents who have also played someone else. */
export async function countExperiencedOpponents(
  db: Db,
  pool: Pool,
  playerId: string,
): Promise<number> {
  const { count } = await changesOf(db, pool, playerId)
    .where((eb) =>
      eb.exists(
        eb.selectFrom("ratingChanges as theirs").select("theirs.matchId")
          .whereRef("theirs.playerId", "=", "ratingChanges.opponentId")
          .where("theirs.game", "=", pool.game).where("theirs.mode", "=", pool.mode)
          .where("theirs.opponentId", "!=", playerId),
      )
    )
    .select((eb) => eb.fn.count("opponentId").distinct().as("count")).executeTakeFirstOrThrow();
  return Number(count);
}

/** The ranked people of a pool, or its bots, who were last rated at `since` or later. */
export type RatingBoard = Pool & { since: number; bot: number };

/** Sorts as the board does: the best rating first, then by id. */
export type BoardKey = Pick<RatingRow, "rating" | "playerId">;

export type BoardRow = BoardKey & { name: string; games: number };

function onBoard(
  db: Db,
  { game, mode, since, bot }: RatingBoard,
): SelectQueryBuilder<Tables, "ratings" | "players", object> {
  return db.selectFrom("ratings").innerJoin("players", "players.id", "ratings.playerId")
    .where((eb) => eb.and({ game, mode, ranked: 1, banned: 0, bot })).where("ratedAt", ">=", since);
}

export function findBoardKey(
  db: Db,
  board: RatingBoard,
  playerId: string,
): Promise<BoardKey | undefined> {
  return onBoard(db, board).select(["rating", "playerId"]).where("playerId", "=", playerId)
    .executeTakeFirst();
}

export function boardRows(
  db: Db,
  board: RatingBoard,
  offset: number,
  limit: number,
): Promise<BoardRow[]> {
  return onBoard(db, board).select(["rating", "playerId", "name", "games"])
    .orderBy("rating", "desc").orderBy("playerId").limit(limit).offset(offset).execute();
}

/** The whole board, or down to a rating, which is left out, or down to a player, who is not. */
export async function countBoard(
  db: Db,
  board: RatingBoard,
  end?: { rating: number; playerId?: string },
): Promise<number> {
  let rows = onBoard(db, board);
  if (end) {
    const { rating, playerId = "" } = end;
    rows = rows.where((eb) =>
      eb("rating", ">", rating).or(eb("rating", "=", rating).and("playerId", "<=", playerId))
    );
  }
  const { count } = await rows.select((eb) => eb.fn.countAll().as("count"))
    .executeTakeFirstOrThrow();
  return Number(count);
}
