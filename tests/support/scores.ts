import type { RunResult } from "@/schemas/runs.ts";
import type { TestArcade } from "./arcade.ts";
import type { Client } from "./client.ts";

/** Wins Aircraft War with any score, through the API, from a stored state one tick short of it. */
export async function winWith(player: Client, score: number, more = {}): Promise<RunResult> {
  const { run, state } = await player.start("aircraft", "classic", more);
  const boss = { x: 1088, y: 430, health: 1, age: 0, attacks: 0, cooldown: 50 };
  const nearlyWon = { ...state as object, level: 2, score, boss, shells: [{ x: 1090, y: 500 }] };
  await player.site.arcade.db.updateTable("runs").set({ state: JSON.stringify(nearlyWon) })
    .where("id", "=", run).execute();
  // No two finishes share a millisecond, so their order is certain.
  player.site.wait(1);
  return player.ok("POST", "/api/leaderboard", { run, from: 0, inputs: [[1, 500, 0]] });
}

/** One new player for each score, finishing in this order. */
export async function fillBoard(site: TestArcade, scores: number[]): Promise<RunResult[]> {
  const results = [];
  for (const score of scores) results.push(await winWith(site.client(), score));
  return results;
}
