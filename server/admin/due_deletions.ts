import { listDeletions } from "@/db/admin_search.ts";
import type { Arcade } from "../arcade.ts";
import { deletePlayer, unlessGone } from "../players/deletion.ts";

export const DELETION_CHECK_MS = 60_000;

/** Deletes the players whose time for an undo is over. Returns whether any are still waiting. */
export async function deleteDuePlayers(arcade: Arcade): Promise<boolean> {
  while (true) {
    const [next] = await listDeletions(arcade.db, 1);
    if (!next?.deleteAt) return false;
    if (next.deleteAt > arcade.now()) return true;
    // Another instance may be quicker.
    await unlessGone(deletePlayer(arcade, next.id));
  }
}
