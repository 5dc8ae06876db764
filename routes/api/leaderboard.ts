import { AppendRequest } from "@/schemas/runs.ts";
import { finishRun } from "@/server/append.ts";
import { boardResponse } from "@/server/http/board_answer.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  GET: boardResponse,

  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const append = await readJson(request, AppendRequest);
    return Response.json(await finishRun(ctx.state.arcade, player, append));
  },
};
