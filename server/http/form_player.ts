import { findTokens } from "@/db/tokens.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { createPlayer } from "../players/players.ts";
import { toPlayer } from "../players/views.ts";
import { deriveToken, hashSecret } from "../secrets.ts";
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
    state.player = await playerWithToken(state.arcade, token);
    state.cookie = token;
  }
  return (await identifyOrCreate(request, ctx)).player;
}

async function playerWithToken(arcade: Arcade, token: string): Promise<Player> {
  try {
    return (await createPlayer(arcade, token)).player;
  } catch (error) {
    const [earlier] = await findTokens(arcade.db, [hashSecret(token)]);
    if (!earlier) throw error;
    return toPlayer(earlier.playerId, earlier);
  }
}
