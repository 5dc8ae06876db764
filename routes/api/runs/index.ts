import { StartRequest } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identify, identifyOrCreate } from "@/server/http/identity.ts";
import { readJson } from "@/server/http/request.ts";
import { beginRun, planRun } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const known = await identify(request, ctx);
    const plan = await planRun(arcade, await readJson(request, StartRequest), known?.id);
    const { player, token } = await identifyOrCreate(request, ctx);
    const run = await beginRun(arcade, player.id, plan);
    return Response.json({ ...run, token }, { status: 201 });
  },
};
