import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { createSignInCode } from "@/server/players/sign_in.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const player = await requirePlayer(request, ctx);
    return Response.json(await createSignInCode(ctx.state.arcade, player.id), { status: 201 });
  },
};
