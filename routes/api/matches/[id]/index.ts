import type { Handlers } from "@/server/http/context.ts";
import { identify } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { readMatch } from "@/server/matches/reading.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const viewer = await identify(request, ctx);
    const origin = publicOrigin(request, ctx);
    return Response.json(await readMatch(ctx.state.arcade, readId(ctx, "id"), viewer, origin));
  },
};
