import type { Handlers } from "@/server/http/context.ts";
import { identify } from "@/server/http/identity.ts";
import { readId } from "@/server/http/request.ts";
import { readProfile } from "@/server/players/profiles.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const viewer = await identify(request, ctx);
    return Response.json(await readProfile(ctx.state.arcade, readId(ctx, "id"), viewer?.id));
  },
};
