import type { RunResult } from "@/schemas/runs.ts";
import type { Client } from "./client.ts";

/** Ends a run of Snake with any score, by steering into the wall from a stored state that has it. */
export async function scoreSnake(
  player: Client,
  mode: string,
  score: number,
  more: object = {},
): Promise<RunResult> {
  const save = await player.start("snake", mode, more);
  const state = { ...save.state as object, score };
  await player.site.arcade.db.updateTable("runs").set({ state: JSON.stringify(state) })
    .where("id", "=", save.run).execute();
  const { result } = await player.play({ ...save, state }, () => [1]);
  if (result?.score !== score) throw new Error(`The snake ate on its way, for ${result?.score}.`);
  return result;
}
