import { ContestChange, ContestQuery } from "@/schemas/contests.ts";
import { changedContestResponse } from "@/server/contests/answers.ts";
import { standingsCsv } from "@/server/contests/csv.ts";
import { changeContest, deleteContest } from "@/server/contests/organising.ts";
import { readContest } from "@/server/contests/reading.ts";
import { csvFileHeaders } from "@/server/http/board_csv.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identify, requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId, readJson, readQuery } from "@/server/http/request.ts";
import { noContent } from "@/server/http/response.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { key, format } = readQuery(ctx.url, ContestQuery);
    const viewer = { playerId: (await identify(request, ctx))?.id, key };
    const [id, origin] = [readId(ctx, "id"), publicOrigin(request, ctx)];
    const contest = await readContest(ctx.state.arcade, id, viewer, origin);
    if (format !== "csv") return Response.json(contest);
    const headers = csvFileHeaders(`standings-${contest.endsAt.slice(0, 10)}`);
    return new Response(standingsCsv(contest), { headers });
  },

  PATCH: (request, ctx) =>
    changedContestResponse(request, ctx, async (id, playerId) => {
      await changeContest(ctx.state.arcade, id, playerId, await readJson(request, ContestChange));
    }),

  async DELETE(request, ctx) {
    const player = await requirePlayer(request, ctx);
    await deleteContest(ctx.state.arcade, readId(ctx, "id"), player.id);
    return noContent();
  },
};
