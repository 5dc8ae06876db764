// A bot is a player that another player owns. It has one token at most, which can only play.

import { isoTime } from "@/core/calendar.ts";
import { findPlayer, insertPlayer, listOwnedBots, type StoredPlayer } from "@/db/players.ts";
import { deleteTokensOf, listTokens } from "@/db/tokens.ts";
import { MAX_BOTS, type OwnBot } from "@/schemas/bots.ts";
import type { Credentials, Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { deletePlayer } from "../players/deletion.ts";
import { changePlayer, issueToken, renamePlayer } from "../players/players.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { newId } from "../secrets.ts";

/** Names a bot, and who claims to own it. */
export interface BotKey {
  ownerId: string;
  id: string;
}

export function createBot(arcade: Arcade, ownerId: string, name: string): Promise<Credentials> {
  return changePlayer(arcade, ownerId, async (trx, { banned }) => {
    if (banned) throw new Refusal("forbidden", "You cannot make a bot while you are banned.");
    if ((await listOwnedBots(trx, ownerId)).length >= MAX_BOTS) {
      throw new Refusal("too_many_bots", `You have ${MAX_BOTS} bots already. Delete one first.`);
    }
    const bot = { id: newId(), name, createdAt: arcade.now(), banned: 0, bot: 1, ownerId };
    await insertPlayer(trx, bot);
    return { player: toPlayer(bot.id, bot), token: await issueToken(trx, bot.id) };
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
      hasToken: token !== undefined,
      activeAt: token?.seenAt ? isoTime(token.seenAt) : null,
    });
  }
  return bots;
}

export async function renameBot(arcade: Arcade, key: BotKey, name: string): Promise<Player> {
  return renamePlayer(arcade, (await requireBot(arcade, key)).id, name);
}

export async function replaceBotToken(arcade: Arcade, key: BotKey): Promise<Credentials> {
  const { id } = await requireBot(arcade, key);
  return changePlayer(arcade, id, async (trx, bot) => {
    await deleteTokensOf(trx, id);
    return { player: toPlayer(id, bot), token: await issueToken(trx, id) };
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
