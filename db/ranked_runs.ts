import { type SelectQueryBuilder, sql } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db, RunRow, Tables } from "./tables.ts";

export type RankedRun = Pick<RunRow, "id" | "game" | "mode" | "score" | "savedAt"> & {
  rankedDay: string;
};

export type ModeId = Pick<RunRow, "game" | "mode">;

type Query = SelectQueryBuilder<Tables, "runs", RankedRun>;

/** Each has an index, so that the first few runs cost the same however many there are. */
const ORDERS = {
  best: (runs: Query): Query => runs.orderBy("score", "desc").orderBy("savedAt").orderBy("id"),
  latest: (runs: Query): Query => runs.orderBy("savedAt", "desc").orderBy("id", "desc"),
};

/** The player's runs that belong on boards. */
function rankedRuns(db: Db, playerId: string): Query {
  return db.selectFrom("runs").select(["id", "game", "mode", "score", "savedAt", "rankedDay"])
    .where("playerId", "=", playerId).where("rankedDay", "is not", null)
    .where("hidden", "=", sql.lit(0)).$narrowType<{ rankedDay: string }>();
}

export function listRankedRuns(db: Db, playerId: string): Promise<RankedRun[]> {
  return rankedRuns(db, playerId).execute();
}

/** The day that each of these runs counts for, by its id. */
export async function findRankedDays(db: Db, ids: string[]): Promise<Map<string, string | null>> {
  if (ids.length === 0) return new Map();
  const runs = await db.selectFrom("runs").select(["id", "rankedDay"]).where("id", "in", ids)
    .execute();
  return new Map(runs.map(({ id, rankedDay }) => [id, rankedDay]));
}

/** The player's best run in a mode, among those that count for the days from `first` to `last`. */
export function findBestRun(
  db: Db,
  playerId: string,
  { game, mode }: ModeId,
  days: { first: string; last: string } | null,
): Promise<RankedRun | undefined> {
  const runs = rankedRuns(db, playerId).where("game", "=", game).where("mode", "=", mode);
  return ORDERS.best(
    days ? runs.where("rankedDay", ">=", days.first).where("rankedDay", "<=", days.last) : runs,
  ).limit(1).executeTakeFirst();
}

/** Makes one query for a player's first `count` runs by `order` in each of `modes`, unsorted. */
export function firstRunsByMode(
  modes: ModeId[],
  order: keyof typeof ORDERS,
  count: number,
): (db: Db, args: { playerId: string }) => Promise<RankedRun[]> {
  return prepared((db, { playerId }) =>
    modes.map(({ game, mode }) => {
      const runs = rankedRuns(db, playerId)
        .where("game", "=", sql.lit(game)).where("mode", "=", sql.lit(mode));
      return db.selectFrom(ORDERS[order](runs).limit(sql.lit(count)).as("first")).selectAll();
    }).reduce((union, part) => union.unionAll(part))
  );
}
