import { type BotForm, BotRequest } from "@/schemas/bots.ts";
import type { Credentials } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { validate } from "../validate.ts";
import { createBot, deleteBot, renameBot, replaceBotToken, revokeBotToken } from "./bots.ts";

/** Returns the token that it made, if it made one. The caller has checked whose form it is. */
export async function carryOutBotForm(arcade: Arcade, form: BotForm): Promise<Credentials | null> {
  const checked = (name: string): string => validate(BotRequest, { name }).name;
  if (form.action === "make-bot") {
    return createBot(arcade, form.player, checked(form.name), form.nonce);
  }
  const key = { ownerId: form.player, id: form.bot };
  if (form.action === "replace-token") return replaceBotToken(arcade, key, form);
  if (form.action === "rename-bot") await renameBot(arcade, key, checked(form.name));
  else await (form.action === "delete-bot" ? deleteBot : revokeBotToken)(arcade, key);
  return null;
}
