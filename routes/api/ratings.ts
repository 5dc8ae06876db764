import { RatingQuery } from "@/schemas/ratings.ts";
import type { Handlers } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";
import { readRatingBoard } from "@/server/ratings/board.ts";

export const handler: Handlers = {
  async GET(_request, ctx) {
    return Response.json(await readRatingBoard(ctx.state.arcade, readQuery(ctx.url, RatingQuery)));
  },
};
