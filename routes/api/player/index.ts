import { RenameRequest } from "@/schemas/players.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer, signOut } from "@/server/http/identity.ts";
import { readJson } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";
import { deletePlayer } from "@/server/players/deletion.ts";
import { renamePlayer } from "@/server/players/players.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    return Response.json(await requirePlayer(request, ctx));
  },

  async PATCH(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const { name } = await readJson(request, RenameRequest);
    return Response.json(await renamePlayer(ctx.state.arcade, player.id, name));
  },

  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await deletePlayer(ctx.state.arcade, player.id);
    await signOut(ctx);
    return noContent();
  },
};
