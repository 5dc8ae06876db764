import { checkHealth } from "@/server/health.ts";
import type { Handlers } from "@/server/http/context.ts";

export const handler: Handlers = {
  async GET(_request, ctx) {
    await checkHealth(ctx.state.arcade);
    return Response.json({ status: "ok" });
  },
};
