import type { SelectQueryBuilder } from "kysely";
import { prepared } from "./prepared.ts";
import type { BotMarks, Db, PlayerRow, Tables, TokenRow } from "./tables.ts";

export type OwnedToken = TokenRow & Pick<PlayerRow, "name" | "banned"> & BotMarks;

export async function insertToken(db: Db, token: TokenRow): Promise<void> {
  await db.insertInto("tokens").values(token).execute();
}

function ownedTokens(db: Db): SelectQueryBuilder<Tables, "tokens" | "players", OwnedToken> {
  return db.selectFrom("tokens").innerJoin("players", "players.id", "tokens.playerId")
    .select(["hash", "playerId", "device", "seenAt", "name", "banned", "bot", "ownerId"]);
}

const selectToken = prepared((db, { hash }: { hash: string }) =>
  ownedTokens(db).where("hash", "=", hash)
);

/** Nearly every request asks for one token, so that query is prepared. */
export async function findTokens(db: Db, hashes: string[]): Promise<OwnedToken[]> {
  if (hashes.length === 0) return [];
  if (hashes.length === 1) return await selectToken(db, { hash: hashes[0] });
  return await ownedTokens(db).where("hash", "in", hashes).execute();
}

/** Unlike `findTokens` it reads no player, since every open stream's token is asked after. */
export async function existingHashes(db: Db, hashes: string[]): Promise<Set<string>> {
  const rows = await db.selectFrom("tokens").select("hash").where("hash", "in", hashes).execute();
  return new Set(rows.map(({ hash }) => hash));
}

export function listTokens(db: Db, playerId: string): Promise<TokenRow[]> {
  return db.selectFrom("tokens").selectAll().where("playerId", "=", playerId).orderBy("hash")
    .execute();
}

export async function updateToken(
  db: Db,
  hash: string,
  changes: Pick<TokenRow, "device" | "seenAt">,
): Promise<void> {
  await db.updateTable("tokens").set(changes).where("hash", "=", hash).execute();
}

export async function deleteToken(db: Db, hash: string): Promise<void> {
  await db.deleteFrom("tokens").where("hash", "=", hash).execute();
}

export async function deleteTokensOf(db: Db, playerId: string): Promise<void> {
  await db.deleteFrom("tokens").where("playerId", "=", playerId).execute();
}
