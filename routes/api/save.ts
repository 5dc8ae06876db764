import { dayOf } from "@/core/calendar.ts";
import { AbandonQuery, SaveQuery } from "@/schemas/runs.ts";
import { appendResponse } from "@/server/http/append_answer.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { withPresumedToken } from "@/server/http/presumed_token.ts";
import { readQuery } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";
import { saveRun } from "@/server/runs/append.ts";
import { abandonRun, listSaves } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const { arcade } = ctx.state;
    return Response.json({ saves: await listSaves(arcade, player.id), today: dayOf(arcade.now()) });
  },

  POST(request, ctx) {
    const query = readQuery(ctx.url, SaveQuery);
    return withPresumedToken(
      request,
      ctx,
      (token) => appendResponse(request, ctx, token, (...append) => saveRun(...append, query)),
    );
  },

  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await abandonRun(ctx.state.arcade, player.id, readQuery(ctx.url, AbandonQuery));
    return noContent();
  },
};
