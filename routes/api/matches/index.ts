import { MatchQuery, MatchRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identify, identifyOrCreate } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readJson, readQuery } from "@/server/http/request.ts";
import { createMatch, termsOf } from "@/server/matches/invitations.ts";
import { listMatches } from "@/server/matches/reading.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const viewer = await identify(request, ctx);
    const query = readQuery(ctx.url, MatchQuery);
    const origin = publicOrigin(request, ctx);
    return Response.json(await listMatches(ctx.state.arcade, query, viewer, origin));
  },

  async POST(request, ctx) {
    const asked = await readJson(request, MatchRequest);
    // Terms that are refused make no player.
    termsOf(asked);
    const { player, token } = await identifyOrCreate(request, ctx);
    const match = await createMatch(ctx.state.arcade, player, asked, publicOrigin(request, ctx));
    return Response.json({ ...match, token }, { status: 201 });
  },
};
