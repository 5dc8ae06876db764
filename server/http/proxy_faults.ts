// Notices a proxy that is set up wrongly, and tells whoever can put it right.
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";
import { forwarded, publicHost } from "./origin.ts";

export const PROXY_GUIDE = "docs/hosting.md";

const REPEAT_MS = 60_000;

const warnedAt = new WeakMap<Arcade, Map<string, number>>();

/** Logs one line a minute on each `topic` at most, since any visitor can bring these about. */
export function warnHost({ state: { arcade } }: Context, topic: string, message: string): void {
  const times = warnedAt.get(arcade) ?? new Map<string, number>();
  if (arcade.now() - (times.get(topic) ?? -Infinity) < REPEAT_MS) return;
  warnedAt.set(arcade, times.set(topic, arcade.now()));
  console.warn(message);
}

/** For a write that has been accepted: its page's address, or a header, gives a proxy away. */
export function warnOfSharedLimits(request: Request, ctx: Context): void {
  const { limits, settings } = ctx.state.arcade;
  if (!limits || settings.trustProxy === false || forwarded(request, ctx, "for")) return;
  const page = URL.parse(request.headers.get("origin") ?? "");
  const isProxied = request.headers.has("x-forwarded-for") ||
    page !== null && page.host !== publicHost(request, ctx);
  if (!isProxied) return;
  warnHost(
    ctx,
    "shared limits",
    "Players come through a proxy, and share its address's rate limits. Have it set Host and " +
      `X-Forwarded-For, and set TRUST_PROXY=on if it is on another machine: see ${PROXY_GUIDE}.`,
  );
}

/** Pages link to `/…`, so the arcade cannot be served under a path. */
export function refuseSubPath(
  request: Request,
  ctx: Context,
  isPage = ctx.destination !== "notFound",
): void {
  // A proxy either takes the path off and says so, or leaves it on the home page's address.
  const prefix = request.headers.get("x-forwarded-prefix") ??
    (isPage ? undefined : ctx.url.pathname.match(/^\/[^/]+\/$/)?.[0]);
  if (!prefix || prefix === "/") return;
  const cause = `There is no page at ${prefix}. If the arcade should be here: it cannot be ` +
    `served under a path, and needs a host name or a port of its own. See ${PROXY_GUIDE}.`;
  warnHost(ctx, "sub-path", cause);
  throw new Refusal("not_found", cause);
}
