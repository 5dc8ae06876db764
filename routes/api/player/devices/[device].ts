import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer, signOut } from "@/server/http/identity.ts";
import { readId } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";
import { signOutDevice } from "@/server/players/devices.ts";

export const handler: Handlers = {
  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    const device = readId(ctx, "device");
    await (device === "current"
      ? signOut(ctx)
      : signOutDevice(ctx.state.arcade, player.id, device));
    return noContent();
  },
};
