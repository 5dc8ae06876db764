import { deleteToken, findTokens, type OwnedToken } from "@/db/tokens.ts";
import type { Credentials, Player } from "@/schemas/players.ts";
import { describeDevice, recordActivity } from "../players/devices.ts";
import { createPlayer } from "../players/players.ts";
import { signIn } from "../players/sign_in.ts";
import { requireKnownToken } from "../players/tokens.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { START_BYTES } from "../runs/storage.ts";
import { hashSecret } from "../secrets.ts";
import { refuseUnlessPlaying } from "./bot_scope.ts";
import type { Context, OwnCookie } from "./context.ts";
import { newCookieName, readTokenCookies, serializeCookie } from "./cookie.ts";
import { clientAddress, isHttps, limitAddress } from "./origin.ts";

async function findOwnCookies(request: Request, { state }: Context): Promise<OwnCookie[]> {
  if (state.ownCookies) return state.ownCookies;
  const cookies = readTokenCookies(request);
  const hashes = cookies.map(({ token }) => hashSecret(token));
  const known = await findTokens(state.arcade.db, hashes);
  return state.ownCookies = cookies.flatMap((cookie, index) => {
    const stored = known.find(({ hash }) => hash === hashes[index]);
    // A bot's token is no way into the site.
    return stored && !stored.ownerId ? [{ ...cookie, stored }] : [];
  });
}

async function findToken(request: Request, ctx: Context): Promise<OwnedToken | undefined> {
  // Any other scheme belongs to a proxy in front of the arcade.
  const bearer = request.headers.get("authorization")?.match(/^Bearer\b\s*(.*)$/i)?.[1];
  if (bearer === undefined) {
    const cookie = (await findOwnCookies(request, ctx)).at(0);
    if (cookie) ctx.state.cookie = cookie.token;
    return cookie?.stored;
  }
  const token = await requireKnownToken(ctx.state.arcade.db, hashSecret(bearer));
  if (token.ownerId) refuseUnlessPlaying(request, ctx.url);
  return token;
}

/** Who is asking, if anyone. An unknown cookie counts as none; an unknown bearer token is refused. */
export async function identify(request: Request, ctx: Context): Promise<Player | undefined> {
  const { state } = ctx;
  if (state.player) return state.player;
  const token = state.token = await findToken(request, ctx);
  if (!token) return undefined;
  await state.arcade.limits?.spend("player", token.playerId);
  // Reads write nothing, so they work on a full or locked database.
  if (request.method !== "GET" && request.method !== "HEAD") {
    await recordActivity(state.arcade, token, request.headers.get("user-agent"));
  }
  return state.player = toPlayer(token.playerId, token);
}

/** For starting a run or a match. A stranger becomes a player, and only then is there a `token`. */
export async function identifyOrCreate(
  request: Request,
  ctx: Context,
): Promise<{ player: Player; token?: string }> {
  const { state } = ctx;
  const known = await identify(request, ctx);
  await state.arcade.limits?.spend("storedBytes", clientAddress(request, ctx), START_BYTES);
  if (known) return { player: known };
  await limitAddress("newPlayer", request, ctx);
  const created = await createPlayer(state.arcade);
  [state.player, state.cookie] = [created.player, created.token];
  return created;
}

export async function requireToken(request: Request, ctx: Context): Promise<OwnedToken> {
  await identify(request, ctx);
  if (ctx.state.token) return ctx.state.token;
  throw new Refusal(
    "unauthorized",
    'Send "Authorization: Bearer <token>". The first POST /api/runs returns a token.',
  );
}

export async function requirePlayer(request: Request, ctx: Context): Promise<Player> {
  const token = await requireToken(request, ctx);
  return toPlayer(token.playerId, token);
}

/** Makes this device's cookie the code's player, in place of whoever it was. */
export async function signInDevice(
  attempt: { code: string; nonce?: string },
  request: Request,
  ctx: Context,
): Promise<Credentials> {
  await limitAddress("signIn", request, ctx);
  await findOwnCookies(request, ctx);
  const device = describeDevice(request.headers.get("user-agent"));
  const credentials = await signIn(ctx.state.arcade, { ...attempt, device });
  ctx.state.cookie = credentials.token;
  return credentials;
}

/** Ends every token that the request came with, but for the one that its answer will store. */
export async function revokeFormerTokens({ state }: Context): Promise<void> {
  const kept = state.cookie && hashSecret(state.cookie);
  for (const token of [state.token, ...(state.ownCookies ?? []).map(({ stored }) => stored)]) {
    if (token && token.hash !== kept) await deleteToken(state.arcade.db, token.hash);
  }
}

/** The rest of the request is then a stranger's. */
export async function signOut(ctx: Context): Promise<void> {
  const { state } = ctx;
  const hadCookie = state.cookie !== undefined;
  state.cookie = undefined;
  await revokeFormerTokens(ctx);
  state.player = state.token = undefined;
  if (hadCookie) state.cookie = null;
}

export function cookieHeader(token: string | null, request: Request, ctx: Context): string {
  const name = ctx.state.ownCookies?.at(0)?.name ?? newCookieName(token ?? "");
  return serializeCookie({ name, token: token ?? "" }, isHttps(request, ctx));
}
