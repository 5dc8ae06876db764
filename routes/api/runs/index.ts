import { StartRequest } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identifyOrCreate } from "@/server/http/identity.ts";
import { readJson } from "@/server/http/request.ts";
import { beginRun, planRun } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const plan = planRun(await readJson(request, StartRequest));
    const { player, token } = await identifyOrCreate(request, ctx);
    const run = await beginRun(ctx.state.arcade, player.id, plan);
    return Response.json({ ...run, token }, { status: 201 });
  },
};
