import { OwnRunQuery } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { jsonDownload } from "@/server/http/download.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { readId, readQuery } from "@/server/http/request.ts";
import { withLog } from "@/server/runs/replays.ts";
import { readOwnRun } from "@/server/runs/saves.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { arcade } = ctx.state;
    const player = await requirePlayer(request, ctx);
    const { include } = readQuery(ctx.url, OwnRunQuery);
    const run = await readOwnRun(arcade, player.id, readId(ctx, "run"));
    return include ? jsonDownload(request, ctx, withLog(arcade, run)) : Response.json(run);
  },
};
