import { DismissForm } from "@/schemas/races.ts";
import type { Handlers } from "@/server/http/context.ts";
import { readForm } from "@/server/http/request.ts";
import { seeOther } from "@/server/http/response.ts";
import { dismissDefeats } from "@/server/runs/challengers.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade, player } = ctx.state;
    const { until } = await readForm(request, DismissForm);
    if (player) await dismissDefeats(arcade, player.id, until);
    return seeOther("/");
  },
};
