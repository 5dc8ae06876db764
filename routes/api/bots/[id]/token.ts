import { replaceBotToken, revokeBotToken } from "@/server/bots/bots.ts";
import type { Handlers } from "@/server/http/context.ts";
import { readBotKey } from "@/server/http/own_bot.ts";
import { noContent } from "@/server/http/response.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    return Response.json(await replaceBotToken(ctx.state.arcade, await readBotKey(request, ctx)));
  },

  async DELETE(request, ctx) {
    await revokeBotToken(ctx.state.arcade, await readBotKey(request, ctx));
    return noContent();
  },
};
