import type { Append } from "@/db/appends.ts";
import { readStoredBytes, ROW_BYTES } from "@/db/stored_bytes.ts";
import type { Db } from "@/db/tables.ts";
import { Refusal } from "../refusal.ts";

/** An hour of play with a mouse that never rests stores about 0.5 MB. */
export const MAX_PLAYER_BYTES = 2e9;

/** What starting a run counts for: its row, and more than any mode's first state. */
export const START_BYTES = 4000;

/** At most about how much an append adds to the database. */
export function appendBytes({ logBlocks, logPieces, after }: Append, stateBefore: string): number {
  const growth = Math.max(0, after.state.length - stateBefore.length);
  return [...logBlocks, ...logPieces].reduce(
    (sum, { packed }) => sum + ROW_BYTES.log + packed.length,
    growth,
  );
}

/** Only new runs are refused, so that no run under way is lost. */
export async function refuseIfFull(trx: Db, playerId: string): Promise<void> {
  if (await readStoredBytes(trx, playerId) < MAX_PLAYER_BYTES) return;
  throw new Refusal(
    "storage_full",
    `Your finished games fill the ${MAX_PLAYER_BYTES / 1e9} GB that a player may keep here. ` +
      "Ask whoever runs this arcade to clear out old ones.",
  );
}
