import { type BotList, BotRequest } from "@/schemas/bots.ts";
import { createBot, listBots } from "@/server/bots/bots.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { limitAddress } from "@/server/http/origin.ts";
import { readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const owner = await requirePlayer(request, ctx);
    return Response.json({ bots: await listBots(ctx.state.arcade, owner.id) } satisfies BotList);
  },

  async POST(request, ctx) {
    const owner = await requirePlayer(request, ctx);
    const { name } = await readJson(request, BotRequest);
    await limitAddress("newPlayer", request, ctx);
    return Response.json(await createBot(ctx.state.arcade, owner.id, name), { status: 201 });
  },
};
