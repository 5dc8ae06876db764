import { prepared } from "./prepared.ts";
import { adjustCounts } from "./score_counts.ts";
import type { Db, EntryRow } from "./tables.ts";

export type NamedEntry = Omit<EntryRow, "board"> & { name: string };

const MAX_SCORE = 2 ** 31 - 1;
const ROWS_PER_STATEMENT = 1000;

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
  for (const { board, sortKey } of removed) {
    await trx.deleteFrom("entries").where("board", "=", board).where("sortKey", "=", sortKey)
      .execute();
  }
  for (let start = 0; start < added.length; start += ROWS_PER_STATEMENT) {
    await trx.insertInto("entries").values(added.slice(start, start + ROWS_PER_STATEMENT))
      .execute();
  }
  await adjustCounts(trx, removed, added);
}

export function listPlayerEntries(db: Db, playerId: string): Promise<EntryRow[]> {
  return db.selectFrom("entries").selectAll().where("playerId", "=", playerId).execute();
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

function walk(comparison: ">" | "<=", direction: "asc" | "desc"): Walk {
  return prepared((db, { board, sortKey, limit }) =>
    db.selectFrom("entries").innerJoin("players", "players.id", "entries.playerId")
      .select(["sortKey", "playerId", "name", "runId", "score", "finishedAt"])
      .where("board", "=", board).where("sortKey", comparison, sortKey)
      .orderBy("sortKey", direction).limit(limit)
  );
}

/** The entries that follow `sortKey`, going down the board. */
export const entriesAfter: Walk = walk(">", "asc");

/** The entry at `sortKey` and those before it, going up the board. */
export const entriesUpFrom: Walk = walk("<=", "desc");
