import { listDeletions } from "@/db/admin_search.ts";
import type { Arcade } from "../arcade.ts";
import { deletePlayer } from "../players/deletion.ts";
import { Refusal } from "../refusal.ts";

export const DELETION_CHECK_MS = 60_000;

/** Deletes the players whose time for an undo is over. Returns whether any are still waiting. */
export async function deleteDuePlayers(arcade: Arcade): Promise<boolean> {
  while (true) {
    const [next] = await listDeletions(arcade.db, 1);
    if (!next?.deleteAt) return false;
    if (next.deleteAt > arcade.now()) return true;
    try {
      await deletePlayer(arcade, next.id);
    } catch (error) {
      // Another instance was quicker.
      if (!(error instanceof Refusal && error.code === "not_found")) throw error;
    }
  }
}
