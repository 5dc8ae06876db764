// A player's entries on the boards of single days. Such a board's key ends in its day, so the days
// of one mode lie together in the index, and no run is read.

import { type RawBuilder, sql } from "kysely";
import type { Db } from "./tables.ts";

/** The keys of one mode's boards on a first and a last day. */
export interface BoardRange {
  first: string;
  last: string;
}

/** The days on which the player is on any board in `ranges`, latest first. */
export async function listEnteredDays(
  db: Db,
  playerId: string,
  ranges: BoardRange[],
): Promise<string[]> {
  const parts = ranges.map((range) =>
    sql`select substr("board", length("board") - 9) as "day" ${entriesIn(playerId, range)}`
  );
  const { rows } = await sql<{ day: string }>`
    select distinct "day" from (${sql.join(parts, sql` union all `)}) as "days" order by "day" desc`
    .execute(db);
  return rows.map(({ day }) => day);
}

/** How often the player is first, second and so on, for `places` places, on the boards in `ranges`. */
export async function countPlaces(
  db: Db,
  playerId: string,
  ranges: BoardRange[],
  places: number,
): Promise<number[]> {
  // A sort key begins with eight digits for its score, and only higher scores sort before those.
  const above = sql`(select count(*) from (
    select 1 from "entries" as "other"
    where "other"."board" = "own"."board" and "other"."sortKey" < substr("own"."sortKey", 1, 8)
    order by "other"."sortKey" limit ${sql.lit(places)}) as "higher")`;
  const parts = ranges.map((range) =>
    sql`select ${above} as "above" ${entriesIn(playerId, range)}`
  );
  const { rows } = await sql<{ above: number; count: number }>`
    select "above", count(*) as "count" from (${sql.join(parts, sql` union all `)}) as "places"
    group by "above"`.execute(db);
  return Array.from(
    { length: places },
    (_, n) => rows.find(({ above }) => above === n)?.count ?? 0,
  );
}

function entriesIn(playerId: string, { first, last }: BoardRange): RawBuilder<unknown> {
  return sql`from "entries" as "own"
    where "own"."playerId" = ${playerId} and "own"."board" between ${first} and ${last}`;
}
