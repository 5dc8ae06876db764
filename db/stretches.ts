// A page of a board, with all that its ranks need, in one statement: so it needs no snapshot.

import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { type NamedEntry, readSortKey } from "./entries.ts";
import { prepared, whole } from "./prepared.ts";
import { type Standing, standingOf, totalOf } from "./score_counts.ts";
import type { Db } from "./tables.ts";

/** Entries that follow each other on a board, and where the first stands. */
export interface Stretch {
  rows: NamedEntry[];
  standing: Standing;
}

type Extent = { board: string; count: number };

/** A line for each entry, which costs far less to hand over than a row. No name has a line break. */
function linesFrom(
  sortKey: RawBuilder<unknown>,
  { board, count }: Extent,
): AliasedRawBuilder<string | null, "lines"> {
  return sql<string | null>`(select string_agg("line", ${sql.lit("\n")}) from (
    select "sortKey" || ' ' || "playerId" || ' ' || "name" as "line" from "entries"
    where "board" = ${board} and "sortKey" >= ${sortKey}
    order by "sortKey" limit ${whole(count)}) as "page")`.as("lines");
}

/** `after` gives the sort key that the stretch follows. */
function stretchReader<Args extends Extent>(
  after: (args: Args) => RawBuilder<string>,
): (db: Db, args: Args) => Promise<Stretch> {
  const select = prepared((db, args: Args) =>
    db.selectFrom(sql`(select 1)`.as("always"))
      .leftJoin(
        sql`(select "sortKey", "score" from "entries"
          where "board" = ${args.board} and "sortKey" > ${after(args)}
          order by "sortKey" limit 1)`.as("first"),
        (join) => join.onTrue(),
      )
      .select(standingOf(args.board, sql.ref("first.score")))
      .select(linesFrom(sql.ref("first.sortKey"), args))
  );
  return async (db, args) => {
    const [{ lines, above, tied, total }] = await select(db, args);
    return { rows: readLines(lines), standing: { above, tied, total } };
  };
}

function readLines(lines: string | null): NamedEntry[] {
  return lines?.split("\n").sort().map(readLine) ?? [];
}

function readLine(line: string): NamedEntry {
  const keyEnd = line.indexOf(" ");
  const idEnd = line.indexOf(" ", keyEnd + 1);
  const sortKey = line.slice(0, keyEnd);
  const { score, finishedAt, runId } = readSortKey(sortKey);
  const [playerId, name] = [line.slice(keyEnd + 1, idEnd), line.slice(idEnd + 1)];
  return { sortKey, playerId, name, runId, score, finishedAt };
}

const selectTop = prepared((db, args: Extent) =>
  db.selectNoFrom([linesFrom(sql.lit(""), args), totalOf(args.board).as("total")])
);

/** The page that most ask for. It needs no counts for its ranks, and `tied` ends where it does. */
async function stretchAtTop(db: Db, args: Extent): Promise<Stretch> {
  const [{ lines, total }] = await selectTop(db, args);
  const rows = readLines(lines);
  const tied = rows.filter(({ score }) => score === rows[0].score).length;
  return { rows, standing: { above: 0, tied, total } };
}

const stretchBelowTop = stretchReader<Extent & { sortKey: string }>(
  ({ sortKey }) => sql`${sortKey}`,
);

/** The empty sort key is above the top. */
export function stretchAfter(db: Db, args: Extent & { sortKey: string }): Promise<Stretch> {
  return args.sortKey ? stretchBelowTop(db, args) : stretchAtTop(db, args);
}

/** Begins `before` entries above the player's, or at the top. Empty if they are not on the board. */
export const stretchAround = stretchReader<Extent & { playerId: string; before: number }>(
  ({ board, playerId, before }) =>
    sql`(select coalesce((
      select "sortKey" from "entries" where "board" = ${board} and "sortKey" < "own"."sortKey"
      order by "sortKey" desc limit 1 offset ${whole(before)}), '')
    from "entries" as "own" where "playerId" = ${playerId} and "board" = ${board})`,
);
