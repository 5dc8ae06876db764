import type { SelectQueryBuilder } from "kysely";
import { inBatches } from "./batches.ts";
import { prepared } from "./prepared.ts";
import { adjustCounts, totalOf } from "./score_counts.ts";
import type { Db, EntryRow, Tables } from "./tables.ts";

export type NamedEntry = Omit<EntryRow, "board"> & { name: string };

const MAX_SCORE = 2 ** 31 - 1;

/** Best score first, then the earlier run. Only hexadecimal digits, so every collation agrees. */
export function sortKeyOf(score: number, finishedAt: number, runId: string): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  return hex(MAX_SCORE - score, 8) + hex(finishedAt, 12) + runId;
}

/** The only way that entries change, so the counts always match them. */
export async function replaceEntries(
  trx: Db,
  removed: EntryRow[],
  added: EntryRow[],
): Promise<void> {
  for (const [playerId, entries] of Map.groupBy(removed, (entry) => entry.playerId)) {
    for (const boards of inBatches(entries.map(({ board }) => board))) {
      await trx.deleteFrom("entries").where("playerId", "=", playerId).where("board", "in", boards)
        .execute();
    }
  }
  for (const rows of inBatches(added)) await trx.insertInto("entries").values(rows).execute();
  await adjustCounts(trx, removed, added);
}

/** The player's entries on `boards`, or on all. */
export function listPlayerEntries(
  db: Db,
  playerId: string,
  boards?: string[],
): Promise<EntryRow[]> {
  const entries = db.selectFrom("entries").selectAll().where("playerId", "=", playerId);
  return (boards ? entries.where("board", "in", boards) : entries).execute();
}

const selectEntry = prepared((db, args: { board: string; playerId: string }) =>
  db.selectFrom("entries").selectAll()
    .where("playerId", "=", args.playerId).where("board", "=", args.board)
);

export async function findEntry(
  db: Db,
  board: string,
  playerId: string,
): Promise<EntryRow | undefined> {
  return (await selectEntry(db, { board, playerId }))[0];
}

type Walk = (
  db: Db,
  args: { board: string; sortKey: string; limit: number },
) => Promise<NamedEntry[]>;

function namedEntries(
  db: Db,
  board: string,
): SelectQueryBuilder<Tables, "entries" | "players", NamedEntry> {
  return db.selectFrom("entries").innerJoin("players", "players.id", "entries.playerId")
    .select(["sortKey", "playerId", "name", "runId", "score", "finishedAt"])
    .where("board", "=", board);
}

function walk(comparison: ">" | "<=", direction: "asc" | "desc"): Walk {
  return prepared((db, { board, sortKey, limit }) =>
    namedEntries(db, board).where("sortKey", comparison, sortKey)
      .orderBy("sortKey", direction).limit(limit)
  );
}

/** A board's first entries, each with the size of the board. One statement needs no snapshot. */
export const topEntries = prepared((db, { board, limit }: { board: string; limit: number }) =>
  namedEntries(db, board).select(totalOf(board).as("total")).orderBy("sortKey").limit(limit)
);

/** The entries that follow `sortKey`, going down the board. */
export const entriesAfter: Walk = walk(">", "asc");

/** The entry at `sortKey` and those before it, going up the board. */
export const entriesUpFrom: Walk = walk("<=", "desc");
