import { BoardQuery } from "@/schemas/boards.ts";
import { AppendRequest } from "@/schemas/runs.ts";
import { finishRun } from "@/server/append.ts";
import { readBoard } from "@/server/boards.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readJson, readQuery } from "@/server/http/request.ts";

export const handler: Handlers = {
  async GET(_request, ctx) {
    return Response.json(await readBoard(ctx.state.arcade, readQuery(ctx.url, BoardQuery)));
  },

  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const append = await readJson(request, AppendRequest);
    return Response.json(await finishRun(ctx.state.arcade, player, append));
  },
};
