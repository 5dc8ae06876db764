import { MoveRequest } from "@/schemas/matches.ts";
import type { Handlers } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { withPresumedToken } from "@/server/http/presumed_token.ts";
import { readId, readJson } from "@/server/http/request.ts";
import { makeMove } from "@/server/matches/moves.ts";
import { matchJson } from "@/server/matches/views.ts";
import { toPlayer } from "@/server/players/views.ts";

const HEADERS = { "content-type": "application/json" };

export const handler: Handlers = {
  POST: (request, ctx) =>
    withPresumedToken(request, ctx, async (token) => {
      const { arcade } = ctx.state;
      const move = await readJson(request, MoveRequest);
      const match = await makeMove(arcade, readId(ctx, "id"), token, move);
      const player = toPlayer(token.playerId, token);
      const json = matchJson(match, player, publicOrigin(request, ctx), arcade.now());
      return new Response(json, { headers: HEADERS });
    }),
};
