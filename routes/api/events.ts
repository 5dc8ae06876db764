import { EventQuery } from "@/schemas/matches.ts";
import { contestTopic } from "@/server/contests/topic.ts";
import type { Handlers } from "@/server/http/context.ts";
import { eventResponse } from "@/server/http/event_answer.ts";
import { identify, requirePlayer } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { readQuery } from "@/server/http/request.ts";
import { openToAll } from "@/server/http/response.ts";
import { matchTopic, playerTopic } from "@/server/matches/topics.ts";

export const handler: Handlers = {
  async GET(request, ctx) {
    const { arcade } = ctx.state;
    const { match, contest, key, me, who } = readQuery(ctx.url, EventQuery);
    const origin = publicOrigin(request, ctx);
    const records = arcade.recordFeed.topic(who ?? "people", origin);
    // The public feed does not ask who is reading.
    if (!match && !contest && !me) return openToAll(await eventResponse(request, ctx, [records]));

    const viewer = await (me ? requirePlayer : identify)(request, ctx);
    const topics = [];
    if (match) topics.push(matchTopic(arcade, match, viewer, origin));
    if (me && viewer) topics.push(playerTopic(arcade, viewer, origin));
    if (contest) topics.push(contestTopic(arcade, contest, { playerId: viewer?.id, key }, origin));
    if (who) topics.push(records);
    if (ctx.state.token) topics.push(arcade.tokenWatch.topic(ctx.state.token.hash));
    return eventResponse(request, ctx, topics);
  },
};
