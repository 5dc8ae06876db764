import { transaction } from "@/db/database.ts";
import { findPlayer, putSignInCode, takeSignInCode } from "@/db/players.ts";
import type { Credentials, SignInCode } from "@/schemas/players.ts";
import type { Arcade } from "./arcade.ts";
import { isoTime } from "./calendar.ts";
import { issueToken } from "./players.ts";
import { Refusal } from "./refusal.ts";
import { hashSecret, newCode } from "./secrets.ts";

export const CODE_MINUTES = 10;

export async function createSignInCode(arcade: Arcade, playerId: string): Promise<SignInCode> {
  const code = newCode();
  const expiresAt = arcade.now() + CODE_MINUTES * 60_000;
  await putSignInCode(arcade.db, { playerId, hash: hashSecret(code), expiresAt });
  return { code: `${code.slice(0, 4)}-${code.slice(4)}`, expiresAt: isoTime(expiresAt) };
}

/** Trades a code for one more token. The player's other devices stay signed in. */
export function signIn(arcade: Arcade, code: string): Promise<Credentials> {
  return transaction(arcade.db, async (trx) => {
    const playerId = await takeSignInCode(trx, hashSecret(code), arcade.now());
    const player = playerId && await findPlayer(trx, playerId);
    if (!player) {
      throw new Refusal("not_found", "That code is wrong, used or expired. Make a new one.");
    }
    return {
      player: { id: player.id, name: player.name },
      token: await issueToken(trx, player.id),
    };
  });
}
