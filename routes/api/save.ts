import { AbandonQuery, AppendRequest } from "@/schemas/runs.ts";
import { saveRun } from "@/server/append.ts";
import { dayOf } from "@/server/calendar.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readJson, readQuery } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";
import { abandonRun, listSaves } from "@/server/saves.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const { arcade } = ctx.state;
    return Response.json({ saves: await listSaves(arcade, player.id), today: dayOf(arcade.now()) });
  },

  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const append = await readJson(request, AppendRequest);
    return Response.json(await saveRun(ctx.state.arcade, player, append));
  },

  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await abandonRun(ctx.state.arcade, player.id, readQuery(ctx.url, AbandonQuery));
    return noContent();
  },
};
