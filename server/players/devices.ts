// A device is whatever holds one of a player's tokens: a browser or a program.

import Bowser from "bowser";
import { DAY_MS, isoTime } from "@/core/calendar.ts";
import { findPlayer } from "@/db/players.ts";
import { findRecoveryKey } from "@/db/recovery_keys.ts";
import { deleteToken, listTokens, type OwnedToken, updateToken } from "@/db/tokens.ts";
import type { Account } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { changePlayer } from "./players.ts";

/** Bounds both the parser's work and the label, which may quote an unknown program's name. */
const MAX_USER_AGENT = 256;

/** Such as "Firefox on Android". */
export function describeDevice(userAgent: string | null): string | null {
  if (!userAgent) return null;
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT));
  return [browser.name, os.name].filter(Boolean).join(" on ") || null;
}

export function deviceId(tokenHash: string): string {
  return tokenHash.slice(0, 20);
}

/** Writes at most once a day. */
export async function recordActivity(
  arcade: Arcade,
  { hash, seenAt }: OwnedToken,
  userAgent: string | null,
): Promise<void> {
  const now = arcade.now();
  if (seenAt !== null && now - seenAt < DAY_MS) return;
  const changes = { device: describeDevice(userAgent), seenAt: now };
  await arcade.batchedWrite((trx) => updateToken(trx, hash, changes).then(() => true));
}

/** What only the player may know, as seen from the device that holds `own`. */
export async function readAccount(arcade: Arcade, own: OwnedToken): Promise<Account> {
  const player = await findPlayer(arcade.db, own.playerId);
  const key = await findRecoveryKey(arcade.db, "playerId", own.playerId);
  const devices = (await listTokens(arcade.db, own.playerId))
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0))
    .map(({ hash, device, seenAt }) => ({
      id: deviceId(hash),
      label: device,
      activeAt: seenAt === null ? null : isoTime(seenAt),
      current: hash === own.hash,
    }));
  return {
    banned: own.banned === 1,
    nameLocked: player?.nameLocked === 1,
    deleteAt: player?.deleteAt ? isoTime(player.deleteAt) : null,
    recoveryKeyCreatedAt: key ? isoTime(key.createdAt) : null,
    devices,
  };
}

/** Does nothing if the player has no such device, so that asking twice is harmless. */
export function signOutDevice(arcade: Arcade, playerId: string, id: string): Promise<void> {
  return changePlayer(arcade, playerId, async (trx) => {
    const token = (await listTokens(trx, playerId)).find(({ hash }) => deviceId(hash) === id);
    if (token) await deleteToken(trx, token.hash);
  });
}
