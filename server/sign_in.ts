import { transaction } from "@/db/database.ts";
import { findSignInCodeOwner, lockPlayer, putSignInCode, takeSignInCode } from "@/db/players.ts";
import type { Credentials, SignInCode } from "@/schemas/players.ts";
import type { Arcade } from "./arcade.ts";
import { isoTime } from "./calendar.ts";
import { changePlayer, issueToken } from "./players.ts";
import { Refusal } from "./refusal.ts";
import { hashSecret, newCode } from "./secrets.ts";

export const CODE_MINUTES = 10;

export async function createSignInCode(arcade: Arcade, playerId: string): Promise<SignInCode> {
  const code = newCode();
  const expiresAt = arcade.now() + CODE_MINUTES * 60_000;
  const row = { playerId, hash: hashSecret(code), expiresAt };
  await changePlayer(arcade, playerId, (trx) => putSignInCode(trx, row));
  return { code: `${code.slice(0, 4)}-${code.slice(4)}`, expiresAt: isoTime(expiresAt) };
}

/** Trades a code for one more token. The player's other devices stay signed in. */
export function signIn(arcade: Arcade, code: string): Promise<Credentials> {
  const hash = hashSecret(code);
  return transaction(arcade.db, async (trx) => {
    // The player before the code, as deleting a player takes them, or the two could deadlock.
    const playerId = await findSignInCodeOwner(trx, hash);
    const player = playerId && await lockPlayer(trx, playerId);
    if (!player || !await takeSignInCode(trx, hash, arcade.now())) {
      throw new Refusal("not_found", "That code is wrong, used or expired. Make a new one.");
    }
    return {
      player: { id: player.id, name: player.name },
      token: await issueToken(trx, player.id),
    };
  });
}
