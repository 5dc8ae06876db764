import { parse, serialize } from "hono/utils/cookie";
import type { Credentials, Player } from "@/schemas/players.ts";
import { playerWithToken } from "../players.ts";
import { Refusal } from "../refusal.ts";
import { signIn } from "../sign_in.ts";
import type { Context } from "./context.ts";
import { isHttps, limitAddress } from "./origin.ts";

const COOKIE = "arcade_token";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Who is asking, if anyone. An unknown cookie counts as none; an unknown bearer token is refused. */
export async function identify(request: Request, ctx: Context): Promise<Player | undefined> {
  const authorization = request.headers.get("authorization");
  // Any other scheme belongs to a proxy in front of the arcade.
  const bearer = authorization?.match(/^Bearer\b\s*(.*)$/i)?.[1];
  const token = bearer ?? parse(request.headers.get("cookie") ?? "", COOKIE)[COOKIE];
  const player = token ? await playerWithToken(ctx.state.arcade, token) : undefined;
  if (bearer !== undefined && !player) {
    throw new Refusal("unauthorized", "That token is not known.");
  }
  if (bearer === undefined && player) ctx.state.cookie = token;
  if (player) await ctx.state.arcade.limits?.spend("player", player.id);
  return ctx.state.player = player;
}

export async function requirePlayer(request: Request, ctx: Context): Promise<Player> {
  const player = await identify(request, ctx);
  if (player) return player;
  throw new Refusal(
    "unauthorized",
    'Send "Authorization: Bearer <token>". The first POST /api/runs returns a token.',
  );
}

/** Makes this device the code's player, in place of whoever it was. */
export async function signInDevice(
  code: string,
  request: Request,
  ctx: Context,
): Promise<Credentials> {
  await limitAddress("signIn", request, ctx);
  const credentials = await signIn(ctx.state.arcade, code);
  ctx.state.cookie = credentials.token;
  return credentials;
}

export function cookieHeader(token: string | null, request: Request, ctx: Context): string {
  return serialize(COOKIE, token ?? "", {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: isHttps(request, ctx),
    maxAge: token ? COOKIE_SECONDS : 0,
  });
}
