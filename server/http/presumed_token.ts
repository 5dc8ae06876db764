import { LRUCache } from "lru-cache";
import type { OwnedToken } from "@/db/tokens.ts";
import { hashSecret } from "../secrets.ts";
import type { Context } from "./context.ts";
import { requireToken } from "./identity.ts";

/** What each set of credentials stood for when it was last looked up, by its hash. */
const recent = new LRUCache<string, OwnedToken>({ max: 2000, ttl: 60_000, ttlResolution: 0 });

/**
 * Like `requireToken`, but spares the lookup if the same credentials have just had one. So the token
 * may have been signed out since, and `work` must check it in one of its own statements.
 */
export async function withPresumedToken<Result>(
  request: Request,
  ctx: Context,
  work: (token: OwnedToken) => Promise<Result>,
): Promise<Result> {
  const { headers } = request;
  const key = hashSecret(`${headers.get("authorization")}\n${headers.get("cookie")}`);
  let token = recent.get(key);
  if (token) await ctx.state.arcade.limits?.spend("player", token.playerId);
  else recent.set(key, token = await requireToken(request, ctx));
  try {
    return await work(token);
  } catch (error) {
    recent.delete(key);
    throw error;
  }
}
