import { removeRun } from "@/server/contests/organising.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readId } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";

export const handler: Handlers = {
  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await removeRun(ctx.state.arcade, readId(ctx, "id"), player.id, readId(ctx, "run"));
    return noContent();
  },
};
