import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { exportPlayer } from "@/server/replays.ts";

const headers = {
  "content-type": "application/json",
  "content-disposition": 'attachment; filename="replay-arcade-data.json"',
};

export const handler: Handlers = {
  async GET(request, ctx) {
    const text = exportPlayer(ctx.state.arcade, await requirePlayer(request, ctx));
    return new Response(ReadableStream.from(text).pipeThrough(new TextEncoderStream()), {
      headers,
    });
  },
};
