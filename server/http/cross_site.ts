// Keeps other sites' pages from making a browser write here. Programs send none of these headers.
import { parse, serialize } from "hono/utils/cookie";
import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";
import { mayBeProxied, mayHideHost, publicHost } from "./origin.ts";
import { PROXY_GUIDE, warnHost } from "./proxy_faults.ts";

/** Browsers leave it out of a write that another site's page makes. */
const SITE_COOKIE = "arcade_site";

/** The cookie for a page to set, if its writes will have no other way to show whose they are. */
export function siteCookie(request: Request, ctx: Context): string | undefined {
  if (request.headers.has("sec-fetch-site") || !mayHideHost(request, ctx)) return undefined;
  return serialize(SITE_COOKIE, "1", { path: "/", httpOnly: true, sameSite: "Lax" });
}

export function refuseCrossSite(request: Request, ctx: Context): void {
  const cause = crossSiteCause(request, ctx);
  if (!cause) return;
  warnHost(ctx, "cross-site", `${request.method} ${ctx.url.pathname} was refused. ${cause}`);
  throw new Refusal("forbidden", cause);
}

function crossSiteCause(request: Request, ctx: Context): string | undefined {
  const site = request.headers.get("sec-fetch-site");
  if (site === "same-origin" || site === "none") return undefined;
  const origin = request.headers.get("origin");
  if (site === null && origin === null) return undefined;
  const page = URL.parse(origin ?? "");
  if (site !== null || !page) {
    return `A page of ${page?.host ?? "another site"} may not change anything in this arcade.`;
  }
  // Browsers send Sec-Fetch-Site only to secure origins, which plain HTTP on a network is not.
  if (isOwnPage(page, request, ctx)) return undefined;
  return `The page is at ${page.host}, but the arcade was reached as ${
    publicHost(request, ctx)
  }, ` +
    "so it took the page for another site's. If this is the arcade's own page, its host must " +
    `have the proxy pass on the Host header: see ${PROXY_GUIDE}.`;
}

function isOwnPage(page: URL, request: Request, ctx: Context): boolean {
  const host = publicHost(request, ctx);
  if (page.host === host) return true;
  // nginx's `$host` drops the port. Every port of a host is sent its cookies in any case.
  if (page.hostname === host && mayBeProxied(ctx)) return true;
  return mayHideHost(request, ctx) && SITE_COOKIE in parse(request.headers.get("cookie") ?? "");
}
