import { transaction } from "@/db/database.ts";
import { insertPlayer } from "@/db/players.ts";
import { findTokens, insertToken } from "@/db/tokens.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { friendlyName } from "../players/names.ts";
import { deriveToken, hashSecret, newId } from "../secrets.ts";
import type { Context } from "./context.ts";
import { identifyOrCreate } from "./identity.ts";
import { limitAddress } from "./origin.ts";

/**
 * Who sent a form. A stranger's second press leaves before the first one's cookie arrives, so
 * their token comes from the form's `nonce`: both presses are then one player's.
 */
export async function formPlayer(request: Request, ctx: Context, nonce: string): Promise<Player> {
  const { state } = ctx;
  if (!state.player) {
    await limitAddress("newPlayer", request, ctx);
    const token = deriveToken("form", nonce);
    state.player = await playerWithToken(state.arcade, hashSecret(token));
    state.cookie = token;
  }
  return (await identifyOrCreate(request, ctx)).player;
}

async function playerWithToken({ db, now }: Arcade, hash: string): Promise<Player> {
  const player = { id: newId(), name: friendlyName() };
  try {
    await transaction(db, async (trx) => {
      await insertPlayer(trx, { ...player, createdAt: now(), banned: 0 });
      await insertToken(trx, { hash, playerId: player.id, device: null, seenAt: null });
    });
    return player;
  } catch (error) {
    const [earlier] = await findTokens(db, [hash]);
    if (!earlier) throw error;
    return { id: earlier.playerId, name: earlier.name };
  }
}
