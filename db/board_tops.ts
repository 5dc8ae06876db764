import { sql } from "kysely";
import type { NamedEntry } from "./entries.ts";
import { prepared } from "./prepared.ts";
import { totalOf } from "./score_counts.ts";
import type { Db } from "./tables.ts";

type TopEntry = NamedEntry & { board: string; total: number };

/** Makes one query for the first `limit` entries of each of `count` boards, in the boards' order. */
export function topsOfBoards(
  count: number,
  limit: number,
): (db: Db, boards: string[]) => Promise<TopEntry[]> {
  const select = prepared((db, boards: Record<number, string>) => {
    const tops = Array.from({ length: count }, (_, index) => {
      const top = db.selectFrom("entries").selectAll().select(totalOf(boards[index]).as("total"))
        .where("board", "=", boards[index]).orderBy("sortKey").limit(sql.lit(limit));
      return db.selectFrom(top.as("top")).selectAll();
    }).reduce((union, part) => union.unionAll(part));
    return db.selectFrom(tops.as("tops")).selectAll().orderBy("sortKey");
  });
  return (db, boards) => select(db, Object.fromEntries(boards.entries()));
}
