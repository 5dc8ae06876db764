import type { Handlers } from "@/server/http/context.ts";
import { identifyOrCreate } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { settledMatch } from "@/server/matches/changes.ts";
import { joinMatch } from "@/server/matches/invitations.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade } = ctx.state;
    // A match that does not exist makes no player.
    const { id } = await settledMatch(arcade, readId(ctx, "id"));
    const { player, token } = await identifyOrCreate(request, ctx);
    const match = await joinMatch(arcade, id, player, publicOrigin(request, ctx));
    return Response.json({ ...match, token });
  },
};
