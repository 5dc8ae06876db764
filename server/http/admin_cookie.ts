// Named after its token, as a player's is, so that arcades on one host leave each other's alone.

import { parse, serialize } from "hono/utils/cookie";
import { SESSION_HOURS } from "@/schemas/admin.ts";
import { findSession, type Session } from "../admin/sessions.ts";
import { hashSecret } from "../secrets.ts";
import type { Context } from "./context.ts";
import { isHttps } from "./origin.ts";
import { seeOther } from "./response.ts";

const PREFIX = "arcade_admin_";
const MAX_COOKIES = 50;

export function findAdminSession(request: Request, ctx: Context): Promise<Session | undefined> {
  const tokens = Object.entries(parse(request.headers.get("cookie") ?? ""))
    .filter(([name]) => name.startsWith(PREFIX)).slice(-MAX_COOKIES).map(([, token]) => token);
  return findSession(ctx.state.arcade, tokens);
}

/** Stores the session's cookie and leads to the host's pages, or clears it and leads out. */
export function sessionAnswer(
  direction: "in" | "out",
  { token }: Session,
  request: Request,
  ctx: Context,
): Response {
  const [location, value, maxAge] = direction === "in"
    ? ["/admin", token, SESSION_HOURS * 3600]
    : ["/", "", 0];
  const cookie = serialize(PREFIX + hashSecret(token).slice(-8), value, {
    path: "/admin",
    httpOnly: true,
    sameSite: "Lax",
    secure: isHttps(request, ctx),
    maxAge,
  });
  const response = seeOther(location);
  response.headers.set("set-cookie", cookie);
  // With this, the outer middleware leaves the answer's cookies alone.
  response.headers.set("cache-control", "no-store");
  return response;
}
