// A bot is a player that another player owns. It has one token at most, which can only play.

import { isoTime } from "@/core/calendar.ts";
import { findPlayer, insertPlayer, listOwnedBots, type StoredPlayer } from "@/db/players.ts";
import { deleteTokensOf, findTokens, listTokens } from "@/db/tokens.ts";
import { MAX_BOTS, type OwnBot } from "@/schemas/bots.ts";
import type { Credentials, Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { deletePlayer } from "../players/deletion.ts";
import { deviceId } from "../players/devices.ts";
import { changePlayer, issueToken, renamePlayer } from "../players/players.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { deriveToken, hashSecret, newId, newToken } from "../secrets.ts";

/** Names a bot, and who claims to own it. */
export interface BotKey {
  ownerId: string;
  id: string;
}

/** With a form's `nonce`, a repeat makes no second bot, and shows the token again while it holds. */
export function createBot(
  arcade: Arcade,
  ownerId: string,
  name: string,
  nonce?: string,
): Promise<Credentials> {
  const token = nonce ? deriveToken(ownerId, name, nonce) : newToken();
  return changePlayer(arcade, ownerId, async (trx, { banned }) => {
    const [earlier] = await findTokens(trx, [hashSecret(token)]);
    if (earlier) return { player: toPlayer(earlier.playerId, earlier), token };
    if (banned) throw new Refusal("forbidden", "You cannot make a bot while you are banned.");
    const bots = await listOwnedBots(trx, ownerId);
    if (nonce && bots.some((bot) => bot.name === name)) {
      throw new Refusal("conflict", "You have a bot of that name already.");
    }
    if (bots.length >= MAX_BOTS) {
      throw new Refusal("too_many_bots", `You have ${MAX_BOTS} bots already. Delete one first.`);
    }
    const bot = { id: newId(), name, createdAt: arcade.now(), banned: 0, bot: 1, ownerId };
    await insertPlayer(trx, bot);
    return { player: toPlayer(bot.id, bot), token: await issueToken(trx, bot.id, token) };
  });
}

export async function listBots({ db }: Arcade, ownerId: string): Promise<OwnBot[]> {
  const bots: OwnBot[] = [];
  for (const bot of await listOwnedBots(db, ownerId)) {
    const token = (await listTokens(db, bot.id)).at(0);
    bots.push({
      ...toPlayer(bot.id, bot),
      createdAt: isoTime(bot.createdAt),
      banned: bot.banned === 1,
      tokenId: token ? deviceId(token.hash) : null,
      activeAt: token?.seenAt ? isoTime(token.seenAt) : null,
    });
  }
  return bots;
}

export async function renameBot(arcade: Arcade, key: BotKey, name: string): Promise<Player> {
  return renamePlayer(arcade, (await requireBot(arcade, key)).id, name);
}

/** A repeat of a `form` shows its token again, but cannot bring it back once it is replaced. */
export async function replaceBotToken(
  arcade: Arcade,
  key: BotKey,
  form?: { nonce: string; replaces: string },
): Promise<Credentials> {
  const { id } = await requireBot(arcade, key);
  const token = form ? deriveToken(id, form.nonce) : newToken();
  return changePlayer(arcade, id, async (trx, bot) => {
    const current = (await listTokens(trx, id)).at(0)?.hash ?? "";
    if (form && current !== hashSecret(token) && deviceId(current) !== form.replaces) {
      throw new Refusal("conflict", "This bot's token has changed since.");
    }
    await deleteTokensOf(trx, id);
    return { player: toPlayer(id, bot), token: await issueToken(trx, id, token) };
  });
}

export async function revokeBotToken(arcade: Arcade, key: BotKey): Promise<void> {
  const { id } = await requireBot(arcade, key);
  await changePlayer(arcade, id, (trx) => deleteTokensOf(trx, id));
}

export async function deleteBot(arcade: Arcade, key: BotKey): Promise<void> {
  await deletePlayer(arcade, (await requireBot(arcade, key)).id);
}

async function requireBot({ db }: Arcade, { ownerId, id }: BotKey): Promise<StoredPlayer> {
  const bot = await findPlayer(db, id);
  if (bot?.ownerId !== ownerId) throw new Refusal("not_found", `You have no bot "${id}".`);
  return bot;
}
