// Browsers share cookies between the ports of a host, so arcades there get each other's. Each
// touches only a cookie whose token it knows, and gives a new one a name that no other has.

import { parse, serialize } from "hono/utils/cookie";
import { hashSecret } from "../secrets.ts";

/** Also the whole name of the cookies that version 0.1 set. */
const PREFIX = "arcade_token";
const LIFE_SECONDS = 400 * 24 * 60 * 60;
/** As many as a browser keeps for one host. */
const MAX_COOKIES = 180;

export interface TokenCookie {
  name: string;
  token: string;
}

/** The cookies of every arcade on this host. */
export function readTokenCookies(request: Request): TokenCookie[] {
  return Object.entries(parse(request.headers.get("cookie") ?? ""))
    .filter(([name]) => name.startsWith(PREFIX)).slice(0, MAX_COOKIES)
    .map(([name, token]) => ({ name, token }));
}

export function newCookieName(token: string): string {
  return `${PREFIX}_${hashSecret(token).slice(-8)}`;
}

/** An empty token clears the cookie. */
export function serializeCookie({ name, token }: TokenCookie, secure: boolean): string {
  const maxAge = token ? LIFE_SECONDS : 0;
  return serialize(name, token, { path: "/", httpOnly: true, sameSite: "Lax", secure, maxAge });
}
