// A command makes a link, and pressing the button on the link's page turns it into a session.

import * as sessions from "@/db/admin_sessions.ts";
import type { AdminSessionRow } from "@/db/moderation_tables.ts";
import { LINK_MINUTES, SESSION_HOURS } from "@/schemas/admin.ts";
import type { Arcade } from "../arcade.ts";
import { deriveToken, hashSecret, newToken } from "../secrets.ts";
import { type Actor, logAction } from "./log.ts";

export interface Session {
  id: string;
  actor: Actor;
  token: string;
  /** Every form carries it. Pages on the host's other ports can have the cookie sent, but not this. */
  proof: string;
}

/** Returns the link's path. `name` is who the log will say that its user is. */
export async function createLink(arcade: Arcade, maker: Actor, name: string): Promise<string> {
  const key = newToken();
  const expiresAt = arcade.now() + LINK_MINUTES * 60_000;
  const link = { linkHash: hashSecret(key), tokenHash: null, actor: name, device: null, expiresAt };
  await sessions.insertLink(arcade.db, link, arcade.now());
  await logAction(arcade, maker, "link", name);
  return `/admin/enter?key=${key}`;
}

/** Nothing if there is no such link, or it has expired. */
export async function findLink(
  { db, now }: Arcade,
  key: string,
): Promise<{ name: string; used: boolean } | undefined> {
  const link = await sessions.findSession(db, "linkHash", [hashSecret(key)], now());
  return link && { name: link.actor, used: link.tokenHash !== null };
}

/** The same `nonce` gives the same session, so pressing twice does not lock the host out. */
export async function enter(
  arcade: Arcade,
  { key, nonce, device }: { key: string; nonce: string; device: string | null },
): Promise<Session | undefined> {
  const token = deriveToken("admin", key, nonce);
  const earlier = await findSession(arcade, [token]);
  if (earlier) return earlier;
  const [linkHash, tokenHash] = [key, token].map(hashSecret);
  const expiresAt = arcade.now() + SESSION_HOURS * 3_600_000;
  await sessions.useLink(arcade.db, { linkHash, tokenHash, device, expiresAt }, arcade.now());
  const session = await findSession(arcade, [token]);
  if (session) await logAction(arcade, session.actor, "enter");
  return session;
}

/** The session of whichever of `tokens` this arcade knows. */
export async function findSession(
  { db, now }: Arcade,
  tokens: string[],
): Promise<Session | undefined> {
  const hashes = tokens.map(hashSecret);
  const row = await sessions.findSession(db, "tokenHash", hashes, now());
  return row && toSession(row, tokens[hashes.indexOf(row.tokenHash ?? "")]);
}

function toSession({ linkHash, actor, device }: AdminSessionRow, token: string): Session {
  const proof = deriveToken("proof", token);
  return { id: linkHash, actor: { name: actor, via: device ?? "a browser" }, token, proof };
}

export async function endSession(arcade: Arcade, { id, actor }: Session): Promise<void> {
  await sessions.deleteSession(arcade.db, id);
  await logAction(arcade, actor, "sign-out");
}

/** Voids unused links too. */
export async function endAllSessions(arcade: Arcade, actor: Actor): Promise<void> {
  await sessions.deleteAllSessions(arcade.db);
  await logAction(arcade, actor, "sign-out-all");
}
