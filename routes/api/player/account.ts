import { readAccount } from "@/server/devices.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requireToken } from "@/server/http/identity.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    return Response.json(await readAccount(ctx.state.arcade, await requireToken(request, ctx)));
  },
};
