import { changedContestResponse } from "@/server/contests/answers.ts";
import { changeCode } from "@/server/contests/organising.ts";
import type { Handlers } from "@/server/http/context.ts";

export const handler: Handlers = {
  POST: (request, ctx) =>
    changedContestResponse(
      request,
      ctx,
      (id, playerId) => changeCode(ctx.state.arcade, id, playerId),
    ),
};
