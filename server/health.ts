import { deletePlayer, insertPlayer } from "@/db/players.ts";
import type { Arcade } from "./arcade.ts";
import { newId } from "./secrets.ts";

/** Commits a write that leaves nothing behind, since a full or locked database still reads. */
export async function checkHealth(arcade: Arcade): Promise<void> {
  await arcade.healthChecks.get("write", () =>
    arcade.batchedWrite(async (trx) => {
      const id = newId();
      await insertPlayer(trx, { id, name: "Health check", createdAt: arcade.now(), banned: 0 });
      await deletePlayer(trx, id);
      return true;
    }));
}
