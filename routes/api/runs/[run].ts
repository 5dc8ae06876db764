import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readId } from "@/server/http/request.ts";
import { readOwnRun } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const player = await requirePlayer(request, ctx);
    return Response.json(await readOwnRun(ctx.state.arcade, player.id, readId(ctx, "run")));
  },
};
