import type { Handlers } from "@/server/http/context.ts";
import { requireToken } from "@/server/http/identity.ts";
import { readAccount } from "@/server/players/devices.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    return Response.json(await readAccount(ctx.state.arcade, await requireToken(request, ctx)));
  },
};
