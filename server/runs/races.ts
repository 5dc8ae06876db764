import { findRun } from "@/db/runs.ts";
import type { RunRow } from "@/db/tables.ts";
import type { RunResult, StartRequest } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { findWatchableRun } from "./audience.ts";

/** What a run is played on. */
export type RunField = Pick<RunRow, "seed" | "options" | "day" | "rivalId" | "rivalPlayerId">;

/** What a race takes from its rival. The day keeps it sealed for as long as the rival is. */
export async function raceField(
  arcade: Arcade,
  rivalId: string,
  { game, mode }: StartRequest,
  playerId: string | undefined,
): Promise<RunField> {
  const { run } = await findWatchableRun(arcade, rivalId, playerId);
  if (run.game !== game || run.mode !== mode) {
    throw new Refusal("invalid_request", `That rival is a run of ${run.game}/${run.mode}.`);
  }
  if (run.contestId) {
    throw new Refusal("invalid_request", "A contest's run cannot be raced: its field is private.");
  }
  return {
    seed: run.seed,
    options: run.options,
    day: run.day,
    rivalId,
    rivalPlayerId: run.playerId,
  };
}

/** Nothing if the run is no race, or its rival has been deleted. A tie beats nobody. */
export async function raceResult(
  arcade: Arcade,
  { rivalId, score }: RunRow,
): Promise<RunResult["rival"]> {
  const rival = rivalId ? await findRun(arcade.db, rivalId) : undefined;
  return rival && { score: rival.score, beaten: score > rival.score };
}
