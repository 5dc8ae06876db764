import type { Topic } from "../events/topic.ts";
import type { Context } from "./context.ts";
import { clientAddress } from "./origin.ts";

const HEADERS = {
  "content-type": "text/event-stream",
  // Compression and nginx's buffering would both hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
  "replay-arcade": "1",
};

export async function eventResponse(
  request: Request,
  ctx: Context,
  topics: Topic[],
): Promise<Response> {
  // Nobody would read this one's stream, or cancel it.
  if (request.method === "HEAD") return new Response(null, { headers: HEADERS });
  const { arcade, player } = ctx.state;
  const place = arcade.limits?.streams.hold(1, clientAddress(request, ctx), player?.id);
  const body = await arcade.events.open(topics, request.headers.get("last-event-id") ?? "", place);
  return new Response(body, { headers: HEADERS });
}
