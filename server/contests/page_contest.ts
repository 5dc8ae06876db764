import type { Contest } from "@/schemas/contests.ts";
import type { Context } from "../http/context.ts";
import { publicOrigin } from "../http/origin.ts";
import { readId } from "../http/request.ts";
import { readContest } from "./reading.ts";

/** The contest in a page's path, as its visitor may see it. */
export function readPageContest(request: Request, ctx: Context, key?: string): Promise<Contest> {
  const { arcade, player } = ctx.state;
  const viewer = { playerId: player?.id, key };
  return readContest(arcade, readId(ctx, "id"), viewer, publicOrigin(request, ctx));
}
