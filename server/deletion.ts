import * as players from "@/db/players.ts";
import type { Arcade } from "./arcade.ts";
import { changeStanding } from "./players.ts";
import { rankOnly } from "./ranking.ts";

export function deletePlayer(arcade: Arcade, id: string): Promise<void> {
  return changeStanding(arcade, id, async (trx) => {
    await rankOnly(trx, id, []);
    await players.deletePlayer(trx, id);
  });
}
