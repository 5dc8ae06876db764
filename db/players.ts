import type { PlayerMarks } from "./moderation_tables.ts";
import { prepared } from "./prepared.ts";
import type { BotMarks, Db, PlayerRow, Tables } from "./tables.ts";

export type StoredPlayer = PlayerRow & PlayerMarks & BotMarks;

export async function insertPlayer(db: Db, player: PlayerRow & Partial<BotMarks>): Promise<void> {
  await db.insertInto("players").values(player).execute();
}

const selectPlayer = prepared((db, { id }: { id: string }) =>
  db.selectFrom("players").selectAll().where("id", "=", id)
);

export async function findPlayer(db: Db, id: string): Promise<StoredPlayer | undefined> {
  return (await selectPlayer(db, { id }))[0];
}

/** Oldest first. */
export function listOwnedBots(db: Db, ownerId: string): Promise<StoredPlayer[]> {
  return db.selectFrom("players").selectAll().where("ownerId", "=", ownerId)
    .orderBy("createdAt").orderBy("id").execute();
}

const touchPlayer = prepared((db, { id }: { id: string }) =>
  db.updateTable("players").set((eb) => ({ banned: eb.ref("banned") }))
    .where("id", "=", id).returningAll()
);

/**
 * Makes other transactions about this player wait for this one. It is a write that changes
 * nothing, since SQLite has no FOR UPDATE.
 */
export async function lockPlayer(trx: Db, id: string): Promise<StoredPlayer | undefined> {
  return (await touchPlayer(trx, { id }))[0];
}

export async function updatePlayer(
  db: Db,
  id: string,
  changes: Partial<Omit<StoredPlayer, "id" | "createdAt">>,
): Promise<void> {
  await db.updateTable("players").set(changes).where("id", "=", id).execute();
}

/** Takes the player's tokens, runs and logs along. The entries must be gone already. */
export async function deletePlayer(db: Db, id: string): Promise<void> {
  await db.deleteFrom("players").where("id", "=", id).execute();
}

/** A player has one code at a time: a new one replaces the last. */
export async function putSignInCode(db: Db, code: Tables["signInCodes"]): Promise<void> {
  await db.insertInto("signInCodes").values(code)
    .onConflict((conflict) => conflict.column("playerId").doUpdateSet(code)).execute();
}

export async function findSignInCodeOwner(db: Db, hash: string): Promise<string | undefined> {
  const code = await db.selectFrom("signInCodes").select("playerId").where("hash", "=", hash)
    .executeTakeFirst();
  return code?.playerId;
}

/** Uses up a code, and returns whether it was still good. */
export async function takeSignInCode(
  db: Db,
  hash: string,
  now: number,
): Promise<boolean> {
  const code = await db.deleteFrom("signInCodes").where("hash", "=", hash)
    .where("expiresAt", ">", now).returning("playerId").executeTakeFirst();
  return code !== undefined;
}
