import { MoveRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requireToken } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { findRecentTokens } from "@/server/http/recent_tokens.ts";
import { readId, readJson } from "@/server/http/request.ts";
import { makeMove } from "@/server/matches/moves.ts";
import { matchJson } from "@/server/matches/views.ts";

const HEADERS = { "content-type": "application/json" };

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const { playerId } = await requireToken(request, ctx, findRecentTokens);
    const move = await readJson(request, MoveRequest);
    const match = await makeMove(arcade, readId(ctx, "id"), playerId, move);
    const json = matchJson(match, { id: playerId }, publicOrigin(request, ctx), arcade.now());
    return new Response(json, { headers: HEADERS });
  },
};
