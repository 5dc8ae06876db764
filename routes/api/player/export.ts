import type { Handlers } from "@/server/http/context.ts";
import { jsonDownload } from "@/server/http/download.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { exportPlayer } from "@/server/runs/replays.ts";

const headers = { "content-disposition": 'attachment; filename="replay-arcade-data.json"' };

export const handler: Handlers = {
  async GET(request, ctx) {
    const text = exportPlayer(ctx.state.arcade, await requirePlayer(request, ctx));
    return jsonDownload(request, ctx, text, headers);
  },
};
