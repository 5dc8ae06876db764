import type { Handlers } from "@/server/http/context.ts";
import { readId } from "@/server/http/request.ts";
import { readClip } from "@/server/runs/clips.ts";

export const handler: Handlers = {
  async GET(_request, ctx) {
    const { arcade, player } = ctx.state;
    return Response.json(await readClip(arcade, readId(ctx, "id"), player?.id));
  },
};
