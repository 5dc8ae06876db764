import { MAX_TURNS } from "@/core/run.ts";
import type { Answer, Client } from "./client.ts";

/** A stone placed and taken back until the game is at its cap: the cheapest play to store. */
export const PLACE_AND_UNDO = Array.from({ length: MAX_TURNS }, (_, at) => at % 2 ? [] : [10, 10]);

export async function finishFriendGame(player: Client): Promise<Answer> {
  const { run } = await player.start("gomoku", "local");
  return player.call("POST", "/api/leaderboard", { run, from: 0, inputs: PLACE_AND_UNDO });
}
