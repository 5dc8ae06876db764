import { sql } from "kysely";
import { prepared, preparedForRows, whole } from "./prepared.ts";
import { adjustCounts, type Standing, standingOf } from "./score_counts.ts";
import type { Db, EntryRow } from "./tables.ts";

export type NamedEntry = Omit<EntryRow, "board"> & { name: string };

const MAX_SCORE = 2 ** 31 - 1;

/** Best score first, then the earlier run. Only hexadecimal digits, so every collation agrees. */
export function sortKeyOf(score: number, finishedAt: number, runId: string): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  return hex(MAX_SCORE - score, 8) + hex(finishedAt, 12) + runId;
}

export function readSortKey(sortKey: string): Pick<EntryRow, "score" | "finishedAt" | "runId"> {
  return {
    score: MAX_SCORE - parseInt(sortKey.slice(0, 8), 16),
    finishedAt: parseInt(sortKey.slice(8, 20), 16),
    runId: sortKey.slice(20),
  };
}

/** All of one player. */
type EntryKeys = Pick<EntryRow, "playerId" | "board">[];

const deleteEntries = preparedForRows((db, keys: EntryKeys) =>
  db.deleteFrom("entries").where("playerId", "=", keys[0].playerId)
    .where("board", "in", keys.map(({ board }) => board))
);

const insertEntries = preparedForRows((db, entries: EntryRow[]) =>
  db.insertInto("entries").values(entries.map((entry) => ({
    ...entry,
    name: db.selectFrom("players").select("name").where("id", "=", entry.playerId),
  })))
);

/** The only way that entries come and go, so the counts always match them. */
export async function replaceEntries(
  trx: Db,
  removed: EntryRow[],
  added: EntryRow[],
): Promise<void> {
  for (const entries of Map.groupBy(removed, (entry) => entry.playerId).values()) {
    await deleteEntries(trx, entries.map(({ playerId, board }) => ({ playerId, board })));
  }
  await insertEntries(trx, added);
  await adjustCounts(trx, removed, added);
}

const selectEntries = preparedForRows((db, keys: EntryKeys) =>
  db.selectFrom("entries").selectAll().where("playerId", "=", keys[0].playerId)
    .where("board", "in", keys.map(({ board }) => board))
);

/** The player's entries on `boards`, or on all. */
export function listPlayerEntries(
  db: Db,
  playerId: string,
  boards?: string[],
): Promise<EntryRow[]> {
  if (boards) return selectEntries(db, boards.map((board) => ({ playerId, board })));
  return db.selectFrom("entries").selectAll().where("playerId", "=", playerId).execute();
}

/** A player's score on a board, and where it stands. */
export type Place = Standing & Pick<EntryRow, "board" | "score">;

const selectPlaces = preparedForRows((db, keys: EntryKeys) =>
  db.selectFrom("entries as own").select(["board", "score"])
    .select(standingOf(sql.ref("own.board"), sql.ref("own.score")))
    .where("playerId", "=", keys[0].playerId).where("board", "in", keys.map(({ board }) => board))
);

/** On those of `boards` that the player is on. */
export function listPlaces(db: Db, playerId: string, boards: string[]): Promise<Place[]> {
  return selectPlaces(db, boards.map((board) => ({ playerId, board })));
}

/** The first `limit` entries of a board. */
export const topEntries = prepared((db, { board, limit }: { board: string; limit: number }) =>
  db.selectFrom("entries").select(["runId", "score"]).where("board", "=", board)
    .orderBy("sortKey").limit(whole(limit))
);

/** The sort keys from `sortKey` up the board. */
export async function sortKeysUpFrom(
  db: Db,
  board: string,
  sortKey: string,
  limit: number,
): Promise<string[]> {
  const rows = await db.selectFrom("entries").select("sortKey").where("board", "=", board)
    .where("sortKey", "<=", sortKey).orderBy("sortKey", "desc").limit(limit).execute();
  return rows.map((row) => row.sortKey);
}
