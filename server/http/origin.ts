import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";

/** The last value of a forwarding header: the only one that our own proxy, not the client, wrote. */
function forwarded(request: Request, ctx: Context, name: string): string | undefined {
  if (!ctx.state.arcade.settings.trustProxy) return undefined;
  return request.headers.get(`x-forwarded-${name}`)?.split(",").at(-1)?.trim();
}

export function isHttps(request: Request, ctx: Context): boolean {
  return forwarded(request, ctx, "proto") === "https" || request.url.startsWith("https:");
}

export function publicHost(request: Request, ctx: Context): string {
  return forwarded(request, ctx, "host") ?? ctx.url.host;
}

/** Refuses a write that another site's page made a browser send. Programs send neither header. */
export function refuseCrossSite(request: Request, ctx: Context): void {
  const site = request.headers.get("sec-fetch-site");
  // Browsers send Sec-Fetch-Site only to secure origins, which a LAN address is not.
  const origin = request.headers.get("origin");
  const foreign = site === null
    ? origin !== null && URL.parse(origin)?.host !== publicHost(request, ctx)
    : site !== "same-origin" && site !== "none";
  if (foreign) throw new Refusal("forbidden", "Another site's page may not change anything here.");
}
