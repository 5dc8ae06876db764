import { BotRequest } from "@/schemas/bots.ts";
import { deleteBot, renameBot } from "@/server/bots/bots.ts";
import type { Handlers } from "@/server/http/context.ts";
import { readBotKey } from "@/server/http/own_bot.ts";
import { readJson } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";

export const handler: Handlers = {
  async PATCH(request, ctx) {
    const key = await readBotKey(request, ctx);
    const { name } = await readJson(request, BotRequest);
    return Response.json(await renameBot(ctx.state.arcade, key, name));
  },

  async DELETE(request, ctx) {
    await deleteBot(ctx.state.arcade, await readBotKey(request, ctx));
    return noContent();
  },
};
