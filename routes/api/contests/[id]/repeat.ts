import { RepeatRequest } from "@/schemas/contests.ts";
import { contestResponse } from "@/server/contests/answers.ts";
import { repeatContest } from "@/server/contests/creating.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readId, readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const asked = await readJson(request, RepeatRequest);
    const id = await repeatContest(ctx.state.arcade, readId(ctx, "id"), player.id, asked);
    return contestResponse(request, ctx, id, { status: 201 });
  },
};
