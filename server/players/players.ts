import { transaction } from "@/db/database.ts";
import * as players from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import { insertToken } from "@/db/tokens.ts";
import { type Credentials, LOCKED_NAME, type Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { hashSecret, newId, newToken } from "../secrets.ts";
import { friendlyName } from "./names.ts";
import { toPlayer } from "./views.ts";

export function createPlayer(arcade: Arcade, token = newToken()): Promise<Credentials> {
  const player = { id: newId(), name: friendlyName() };
  return transaction(arcade.db, async (trx) => {
    await players.insertPlayer(trx, { ...player, createdAt: arcade.now(), banned: 0 });
    return { player, token: await issueToken(trx, player.id, token) };
  });
}

export async function issueToken(db: Db, playerId: string, token = newToken()): Promise<string> {
  await insertToken(db, { hash: hashSecret(token), playerId, device: null, seenAt: null });
  return token;
}

export async function playerExists(arcade: Arcade, id: string): Promise<boolean> {
  return await players.findPlayer(arcade.db, id) !== undefined;
}

/** Runs `work` in a transaction that no other change to this player can overlap. */
export function changePlayer<Result>(
  arcade: Arcade,
  id: string,
  work: (trx: Db, player: players.StoredPlayer) => Promise<Result>,
): Promise<Result> {
  return transaction(arcade.db, async (trx) => {
    const player = await players.lockPlayer(trx, id);
    if (!player) throw noSuchPlayer(id);
    return work(trx, player);
  });
}

/** Like `changePlayer`, for a change that shows on the boards. */
export function changeStanding<Result>(
  arcade: Arcade,
  id: string,
  work: (trx: Db, player: players.StoredPlayer) => Promise<Result>,
): Promise<Result> {
  return changePlayer(arcade, id, work).finally(() => arcade.boardAnswers.clear());
}

export function renamePlayer(arcade: Arcade, id: string, name: string): Promise<Player> {
  return changeStanding(arcade, id, async (trx, { nameLocked, bot }) => {
    if (nameLocked) throw new Refusal("forbidden", LOCKED_NAME);
    await players.updatePlayer(trx, id, { name });
    return toPlayer(id, { name, bot });
  });
}

export function noSuchPlayer(id: string): Refusal {
  return new Refusal("not_found", `There is no player "${id}".`);
}
