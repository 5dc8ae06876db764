import { PairingRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identifyOrCreate } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readJson } from "@/server/http/request.ts";
import { pairMatch, termsOf } from "@/server/matches/invitations.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const asked = await readJson(request, PairingRequest);
    // Terms that are refused make no player.
    termsOf(asked);
    const { player, token } = await identifyOrCreate(request, ctx);
    const match = await pairMatch(ctx.state.arcade, player, asked, publicOrigin(request, ctx));
    return Response.json({ ...match, token });
  },
};
