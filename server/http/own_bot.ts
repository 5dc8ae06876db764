import type { BotKey } from "../bots/bots.ts";
import type { Context } from "./context.ts";
import { requirePlayer } from "./identity.ts";
import { readId } from "./request.ts";

/** The bot that the path names, as the caller's. */
export async function readBotKey(request: Request, ctx: Context): Promise<BotKey> {
  return { ownerId: (await requirePlayer(request, ctx)).id, id: readId(ctx, "id") };
}
