import { withUrls } from "@/server/http/board_answer.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identify } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId } from "@/server/http/request.ts";
import { readProfile } from "@/server/players/profiles.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const viewer = await identify(request, ctx);
    const profile = await readProfile(ctx.state.arcade, readId(ctx, "id"), viewer?.id);
    const origin = publicOrigin(request, ctx);
    const bests = profile.bests.map(({ runs, today, ...mode }) => ({
      ...mode,
      runs: withUrls(runs, origin),
      today: today && withUrls([today], origin)[0],
    }));
    return Response.json({ ...profile, bests });
  },
};
