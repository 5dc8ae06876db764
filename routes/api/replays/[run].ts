import { ReplayQuery } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { jsonDownload } from "@/server/http/download.ts";
import { identify } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId, readQuery } from "@/server/http/request.ts";
import { findReplay, withLog } from "@/server/runs/replays.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { arcade } = ctx.state;
    const { key } = readQuery(ctx.url, ReplayQuery);
    const viewer = await identify(request, ctx);
    const origin = publicOrigin(request, ctx);
    const replay = await findReplay(arcade, readId(ctx, "run"), viewer, origin, key);
    return jsonDownload(request, ctx, withLog(arcade, replay));
  },
};
