import { GiveBackRequest } from "@/schemas/contests.ts";
import { changedContestResponse } from "@/server/contests/answers.ts";
import { giveTryBack } from "@/server/contests/organising.ts";
import type { Handlers } from "@/server/http/context.ts";
import { readId, readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  POST: (request, ctx) =>
    changedContestResponse(request, ctx, async (id, organiserId) => {
      const asked = await readJson(request, GiveBackRequest);
      await giveTryBack(ctx.state.arcade, id, organiserId, readId(ctx, "player"), asked);
    }),
};
