// Where a request comes from and what it was addressed to, on the far side of any proxy.
import ipaddr from "ipaddr.js";
import { IPV4_REGEX } from "valibot";
import type { LimitKind } from "../limits/limits.ts";
import type { Context } from "./context.ts";

/** How Deno writes a loopback address. */
const LOOPBACK = /^((::ffff:)?127\.|::1$)/;

/** A host that only a proxy knows the arcade by: a loopback address, or a name with no domain. */
const INTERNAL_HOST = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|[\w-]+)(:\d+)?$/;

/** Whether the peer may be the host's own proxy. One with no IP address is on a Unix socket. */
export function mayBeProxied(ctx: Context): boolean {
  return ctx.state.arcade.settings.trustProxy || LOOPBACK.test(peerOf(ctx) ?? "::1");
}

function peerOf(ctx: Context): string | undefined {
  return (ctx.remoteAddr as Partial<Deno.NetAddr> | undefined)?.hostname;
}

/**
 * A proxy that does not even pass on `Host` has been given no headers to set, so any forwarding
 * headers that come through it are the client's own.
 */
function believesProxy(ctx: Context): boolean {
  return ctx.state.arcade.settings.trustProxy ??
    (mayBeProxied(ctx) && !INTERNAL_HOST.test(ctx.url.host));
}

/** The last value of a forwarding header: the only one that our own proxy, not the client, wrote. */
export function forwarded(request: Request, ctx: Context, name: string): string | undefined {
  const values = request.headers.get(`x-forwarded-${name}`);
  return values && believesProxy(ctx) ? values.split(",").at(-1)?.trim() : undefined;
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
  return networkOf(forwarded(request, ctx, "for")) ?? networkOf(peerOf(ctx)) ?? "local";
}

function networkOf(address: string | undefined): string | undefined {
  // Nearly every address is already as it would be written below, and parsing it is slow.
  if (!address || IPV4_REGEX.test(address)) return address || undefined;
  if (!ipaddr.isValid(address)) return undefined;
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

export function publicHost(request: Request, ctx: Context): string {
  return forwarded(request, ctx, "host") ?? ctx.url.host;
}

/** Whether a proxy may have put its own name for the arcade in place of the browser's. */
export function mayHideHost(request: Request, ctx: Context): boolean {
  const host = publicHost(request, ctx);
  return mayBeProxied(ctx) && (INTERNAL_HOST.test(host) || ipaddr.isValid(host.split(":")[0]));
}
