import type { Handlers } from "@/server/http/context.ts";
import { jsonDownload } from "@/server/http/download.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { exportPlayer } from "@/server/players/export.ts";

const headers = { "content-disposition": 'attachment; filename="replay-arcade-data.json"' };

export const handler: Handlers = {
  async GET(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const text = exportPlayer(ctx.state.arcade, player, publicOrigin(request, ctx));
    return jsonDownload(request, ctx, text, headers);
  },
};
