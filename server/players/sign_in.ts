import { isoTime } from "@/core/calendar.ts";
import { transaction } from "@/db/database.ts";
import { findSignInCodeOwner, lockPlayer, putSignInCode, takeSignInCode } from "@/db/players.ts";
import { findRecoveryKey, putRecoveryKey } from "@/db/recovery_keys.ts";
import type { Db } from "@/db/tables.ts";
import { findTokens, insertToken } from "@/db/tokens.ts";
import {
  CODE_LENGTH,
  type Credentials,
  RECOVERY_KEY_LENGTH,
  type RecoveryKey,
  type SignInCode,
} from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { deriveToken, hashSecret, newToken, toCode } from "../secrets.ts";
import { changePlayer } from "./players.ts";
import { toPlayer } from "./views.ts";

export const CODE_MINUTES = 10;

function inFours(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}

export async function createSignInCode(arcade: Arcade, playerId: string): Promise<SignInCode> {
  const code = toCode(newToken(), CODE_LENGTH);
  const expiresAt = arcade.now() + CODE_MINUTES * 60_000;
  const row = { playerId, hash: hashSecret(code), expiresAt };
  await changePlayer(arcade, playerId, (trx) => putSignInCode(trx, row));
  return { code: inFours(code), expiresAt: isoTime(expiresAt) };
}

/** The same `nonce` gives the same key, so reloading its page does not void a key just noted. */
export async function createRecoveryKey(
  arcade: Arcade,
  playerId: string,
  nonce = newToken(),
): Promise<RecoveryKey> {
  const key = toCode(deriveToken(playerId, nonce), RECOVERY_KEY_LENGTH);
  const row = { playerId, hash: hashSecret(key), createdAt: arcade.now() };
  await changePlayer(arcade, playerId, (trx) => putRecoveryKey(trx, row));
  return { key: inFours(key) };
}

interface Attempt {
  /** A sign-in code or a recovery key. */
  code: string;
  /** The same one gives the same token, so a form that is sent twice signs in one device. */
  nonce?: string;
  device: string | null;
}

/** Gives the code's player one more token. Their other devices stay signed in. */
export function signIn(
  arcade: Arcade,
  { code, nonce = newToken(), device }: Attempt,
): Promise<Credentials> {
  const token = deriveToken(code, nonce);
  const [codeHash, tokenHash] = [code, token].map(hashSecret);
  const isKey = code.length === RECOVERY_KEY_LENGTH;
  const findOwner = async (trx: Db): Promise<string | undefined> =>
    isKey
      ? (await findRecoveryKey(trx, "hash", codeHash))?.playerId
      : await findSignInCodeOwner(trx, codeHash);

  return transaction(arcade.db, async (trx) => {
    // The player before the code, as deleting a player takes them, or the two could deadlock.
    const playerId = await findOwner(trx);
    const player = playerId && await lockPlayer(trx, playerId);
    const [earlier] = await findTokens(trx, [tokenHash]);
    if (earlier) return { player: toPlayer(earlier.playerId, earlier), token };

    // A key is looked up again, since it may have been replaced before the lock was had.
    if (!player || !await (isKey ? findOwner(trx) : takeSignInCode(trx, codeHash, arcade.now()))) {
      throw new Refusal(
        "not_found",
        isKey
          ? "That recovery key is wrong, or a newer one has replaced it."
          : "That code is wrong, used or expired. Make a new one.",
      );
    }
    await insertToken(trx, { hash: tokenHash, playerId: player.id, device, seenAt: arcade.now() });
    return { player: toPlayer(player.id, player), token };
  });
}
