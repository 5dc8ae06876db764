import { readLogJson } from "@/db/logs.ts";
import type { Player } from "@/schemas/players.ts";
import type { Replay } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { findWatchableRun } from "./audience.ts";
import { listChallengers } from "./challengers.ts";
import { toSummary } from "./saves.ts";

const CHALLENGERS_LISTED = 10;

export type ReplayHeader = Omit<Replay, "inputs"> & { inputCount: number };

/** A finished run, if `viewer` or the holder of a contest's screen `key` may watch it. */
export async function findReplay(
  arcade: Arcade,
  id: string,
  viewer: Player | undefined,
  origin: string,
  key?: string,
): Promise<ReplayHeader> {
  const { run, owner } = await findWatchableRun(arcade, id, viewer?.id, key);
  const { slot: _, savedAt, ...summary } = toSummary(run, arcade.now());
  const { challengers } = await listChallengers(arcade, id, CHALLENGERS_LISTED);
  const url = `${origin}/run/${id}`;
  return { ...summary, outcome: run.outcome, finishedAt: savedAt, player: owner, url, challengers };
}

/** `header` as JSON text, with the run's log as its `inputs`. */
export async function* withLog(
  arcade: Arcade,
  header: { run: string; inputCount: number },
  firstBlock?: Uint8Array | null,
): AsyncGenerator<string> {
  yield `${JSON.stringify(header).slice(0, -1)},"inputs":`;
  yield* readLogJson(arcade.db, header.run, header.inputCount, firstBlock);
  yield "}";
}
