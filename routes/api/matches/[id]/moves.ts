import { MoveRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readId, readJson } from "@/server/http/request.ts";
import { makeMove } from "@/server/matches/moves.ts";
import { matchJson } from "@/server/matches/views.ts";

const HEADERS = { "content-type": "application/json" };

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const player = await requirePlayer(request, ctx);
    const move = await readJson(request, MoveRequest);
    const match = await makeMove(arcade, readId(ctx, "id"), player.id, move);
    const json = matchJson(match, player, publicOrigin(request, ctx), arcade.now());
    return new Response(json, { headers: HEADERS });
  },
};
