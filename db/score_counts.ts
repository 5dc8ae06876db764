// Ranking by COUNT(*) reads every better entry. Instead each board has a base-16 tree of counts:
// level 0 counts the entries with one score, level 1 those in a bucket of 16 scores, and so on up to
// the root, which counts them all. A rank is then a sum over at most 15 siblings on each level.

import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { preparedForRows } from "./prepared.ts";
import type { Db, EntryRow, Tables } from "./tables.ts";

const FANOUT = 16;
const ROOT_LEVEL = 8;
const LEVELS_BELOW_ROOT = Array.from({ length: ROOT_LEVEL }, (_, level) => level);

type Scored = Pick<EntryRow, "board" | "score">;

export interface Standing {
  /** How many entries have a higher score. */
  above: number;
  /** How many have this score. */
  tied: number;
  total: number;
}

/** The number of the bucket that holds `score` on `level`. Siblings have neighbouring numbers. */
function nodeOf(score: number, level: number): number {
  return level * FANOUT ** ROOT_LEVEL + Math.floor(score / FANOUT ** level);
}

const addToCounts = preparedForRows((db, rows: Tables["scoreCounts"][]) =>
  db.insertInto("scoreCounts").values(rows).onConflict((conflict) =>
    conflict.columns(["board", "node"]).doUpdateSet((eb) => ({
      entries: eb("scoreCounts.entries", "+", eb.ref("excluded.entries")),
    }))
  )
);

export async function adjustCounts(trx: Db, removed: Scored[], added: Scored[]): Promise<void> {
  const changes = new Map<string, Tables["scoreCounts"]>();
  for (const [entries, change] of [[removed, -1], [added, 1]] as const) {
    for (const { board, score } of entries) {
      for (let level = 0; level <= ROOT_LEVEL; level++) {
        const node = nodeOf(score, level);
        const key = `${board} ${node}`;
        changes.set(key, { board, node, entries: (changes.get(key)?.entries ?? 0) + change });
      }
    }
  }
  // Every transaction takes its rows in the same order, so that no two can deadlock.
  const rows = [...changes].sort(([a], [b]) => a < b ? -1 : 1).map(([, row]) => row)
    .filter((row) => row.entries !== 0);
  await addToCounts(trx, rows);
}

type Board = string | RawBuilder<unknown>;

function sumOf(board: Board, nodes: RawBuilder<unknown>): RawBuilder<number> {
  return sql`(select coalesce(sum("entries"), 0) from "scoreCounts"
    where "board" = ${board} and ${nodes})`;
}

/** A subquery for how many entries `board` has. */
export function totalOf(board: Board): RawBuilder<number> {
  return sumOf(board, sql`"node" = ${sql.lit(nodeOf(0, ROOT_LEVEL))}`);
}

/** The columns of a `Standing`. `score` is a column of the query that they go in. */
export function standingOf(
  board: Board,
  score: RawBuilder<unknown>,
): AliasedRawBuilder<number, keyof Standing>[] {
  const higherSiblings = LEVELS_BELOW_ROOT.map((level) => {
    const node = sql`(${sql.lit(nodeOf(0, level))} + ${score} / ${sql.lit(FANOUT ** level)})`;
    return sumOf(board, sql`"node" > ${node} and "node" <= (${node} | ${sql.lit(FANOUT - 1)})`);
  });
  return [
    sql<number>`${sql.join(higherSiblings, sql` + `)}`.as("above"),
    sumOf(board, sql`"node" = ${score}`).as("tied"),
    totalOf(board).as("total"),
  ];
}
