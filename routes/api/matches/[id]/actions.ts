import { ActionRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId, readJson } from "@/server/http/request.ts";
import { actInMatch } from "@/server/matches/actions.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const action = await readJson(request, ActionRequest);
    const [id, origin] = [readId(ctx, "id"), publicOrigin(request, ctx)];
    return Response.json(await actInMatch(ctx.state.arcade, id, player, action, origin));
  },
};
