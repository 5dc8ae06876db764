import { RenameRequest } from "@/schemas/players.ts";
import { changedContestResponse } from "@/server/contests/answers.ts";
import { removeMember, renameMember } from "@/server/contests/organising.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readId, readJson } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";

export const handler: Handlers = {
  PATCH: (request, ctx) =>
    changedContestResponse(request, ctx, async (id, organiserId) => {
      const { name } = await readJson(request, RenameRequest);
      await renameMember(ctx.state.arcade, id, organiserId, readId(ctx, "player"), name);
    }),

  async DELETE(request, ctx) {
    const organiser = await requirePlayer(request, ctx);
    await removeMember(ctx.state.arcade, readId(ctx, "id"), organiser.id, readId(ctx, "player"));
    return noContent();
  },
};
