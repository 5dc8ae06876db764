import { ContestRequest } from "@/schemas/contests.ts";
import { contestResponse } from "@/server/contests/answers.ts";
import { createContest, planContest } from "@/server/contests/creating.ts";
import { listContests } from "@/server/contests/reading.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identifyOrCreate, requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { id } = await requirePlayer(request, ctx);
    return Response.json(await listContests(ctx.state.arcade, id, publicOrigin(request, ctx)));
  },

  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const plan = planContest(arcade, await readJson(request, ContestRequest));
    const { player, token } = await identifyOrCreate(request, ctx);
    const id = await createContest(arcade, player.id, plan);
    return contestResponse(request, ctx, id, { token, status: 201 });
  },
};
