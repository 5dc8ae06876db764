import { listPlayerEntries } from "@/db/entries.ts";
import type { ModeId } from "@/db/ranked_runs.ts";
import { readStanding } from "@/db/score_counts.ts";
import type { Place } from "@/schemas/boards.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { whoOf } from "../players/views.ts";
import { boardKey, resolveBoard } from "./boards.ts";

/** Where the player stands in each of `modes` that they are in: today if it is daily, else ever. */
export async function readPlaces(
  arcade: Arcade,
  player: Player,
  modes: ModeId[],
): Promise<Place[]> {
  const keys = modes.map((mode) => boardKey(resolveBoard(arcade, { ...mode, who: whoOf(player) })));
  const entries = await listPlayerEntries(arcade.db, player.id, keys);
  const places: Place[] = [];
  for (const [index, key] of keys.entries()) {
    const entry = entries.find(({ board }) => board === key);
    if (!entry) continue;
    const { above, total } = await readStanding(arcade.db, key, entry.score);
    places.push({ ...modes[index], score: entry.score, rank: above + 1, total });
  }
  return places;
}
