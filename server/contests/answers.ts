// What the API's contest routes share.

import type { Context } from "../http/context.ts";
import { identify, requirePlayer } from "../http/identity.ts";
import { clientAddress, publicOrigin } from "../http/origin.ts";
import { readId } from "../http/request.ts";
import type { Visitor } from "./joining.ts";
import { readContest } from "./reading.ts";

export async function visitorOf(request: Request, ctx: Context): Promise<Visitor> {
  return { address: clientAddress(request, ctx), playerId: (await identify(request, ctx))?.id };
}

/** The contest as the request's player sees it. */
export async function contestResponse(
  request: Request,
  ctx: Context,
  id: string,
  { token, status }: { token?: string; status?: number } = {},
): Promise<Response> {
  const { arcade, player } = ctx.state;
  const contest = await readContest(
    arcade,
    id,
    { playerId: player?.id },
    publicOrigin(request, ctx),
  );
  return Response.json({ ...contest, token }, { status });
}

/** Makes the player's change to the contest in the path, and answers with that contest. */
export async function changedContestResponse(
  request: Request,
  ctx: Context,
  change: (id: string, playerId: string) => Promise<void>,
): Promise<Response> {
  const [player, id] = [await requirePlayer(request, ctx), readId(ctx, "id")];
  await change(id, player.id);
  return contestResponse(request, ctx, id);
}
