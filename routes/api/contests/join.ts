import { CodeQuery, JoinRequest } from "@/schemas/contests.ts";
import { contestResponse, visitorOf } from "@/server/contests/answers.ts";
import { joinContest, planJoin, previewContest } from "@/server/contests/joining.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identifyOrCreate } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readJson, readQuery } from "@/server/http/request.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { code } = readQuery(ctx.url, CodeQuery);
    const [visitor, origin] = [await visitorOf(request, ctx), publicOrigin(request, ctx)];
    return Response.json(await previewContest(ctx.state.arcade, code, visitor, origin));
  },

  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const { code, name } = await readJson(request, JoinRequest);
    const plan = await planJoin(arcade, code, await visitorOf(request, ctx));
    const { player, token } = await identifyOrCreate(request, ctx);
    await joinContest(arcade, player.id, plan, name);
    return contestResponse(request, ctx, plan.id, { token });
  },
};
