import { LoadQuery } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readQuery } from "@/server/http/request.ts";
import { loadSave } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const query = readQuery(ctx.url, LoadQuery);
    return Response.json(await loadSave(ctx.state.arcade, player.id, query));
  },
};
