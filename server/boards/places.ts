import { listPlaces } from "@/db/entries.ts";
import type { ModeId } from "@/db/ranked_runs.ts";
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
  const places = await listPlaces(arcade.db, player.id, keys);
  return modes.flatMap((mode, index) =>
    places.filter(({ board }) => board === keys[index])
      .map(({ score, above, total }) => ({ ...mode, score, rank: above + 1, total }))
  );
}
