// A start whose answer never came may still have made an empty save. Its key is noted, so that a
// later page can give the slot back.

import type { ListedSave } from "@/schemas/runs.ts";
import { ApiError } from "../api.ts";
import type { DeviceStorage } from "./copy_store.ts";
import type { SaveServices } from "./services.ts";

const PREFIX = "abandoned-start ";
/** A request that has not arrived by then never will. */
const ARRIVAL_MS = 60 * 60_000;

export function noteAbandonedStart(storage: DeviceStorage, key: string): void {
  storage.writeNote(PREFIX + key, `${Date.now()}`);
}

export function hasAbandonedStarts(storage: DeviceStorage): boolean {
  return storage.readNotes(PREFIX).length > 0;
}

/** Returns the rest of `saves`. */
export async function deleteAbandonedStarts(
  { api, storage }: SaveServices,
  saves: ListedSave[],
): Promise<ListedSave[]> {
  for (const [name, time] of storage.readNotes(PREFIX)) {
    const made = saves.find(({ key }) => PREFIX + key === name);
    if (made?.inputCount === 0) {
      const answer = await api("DELETE /api/save", { query: { run: made.run, at: 0 } });
      if (answer instanceof ApiError) continue;
      saves = saves.filter((save) => save !== made);
    }
    if (made || Date.now() - Number(time) > ARRIVAL_MS) storage.writeNote(name, null);
  }
  return saves;
}
