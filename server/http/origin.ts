import ipaddr from "ipaddr.js";
import type { LimitKind } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";

/** The last value of a forwarding header: the only one that our own proxy, not the client, wrote. */
function forwarded(request: Request, ctx: Context, name: string): string | undefined {
  if (!ctx.state.arcade.settings.trustProxy) return undefined;
  return request.headers.get(`x-forwarded-${name}`)?.split(",").at(-1)?.trim();
}

/** Counts this request against its address's allowance of `kind`. */
export function limitAddress(
  kind: LimitKind,
  request: Request,
  ctx: Context,
): Promise<void> | undefined {
  return ctx.state.arcade.limits?.spend(kind, clientAddress(request, ctx));
}

/** The key that address limits count by. Peers with no IP address share one. */
export function clientAddress(request: Request, ctx: Context): string {
  const address = forwarded(request, ctx, "for") ?? ctx.remoteAddr.hostname ?? "";
  if (!ipaddr.isValid(address)) return "local";
  const ip = ipaddr.process(address);
  // An IPv6 subscriber has a whole /64 of addresses to choose from.
  return ip.kind() === "ipv4" ? `${ip}` : `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`;
}

export function publicOrigin(request: Request, ctx: Context): string {
  return `${isHttps(request, ctx) ? "https" : "http"}://${publicHost(request, ctx)}`;
}

export function isHttps(request: Request, ctx: Context): boolean {
  return forwarded(request, ctx, "proto") === "https" || request.url.startsWith("https:");
}

function publicHost(request: Request, ctx: Context): string {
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
