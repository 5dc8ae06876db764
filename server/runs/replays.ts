import { findPlayer } from "@/db/players.ts";
import { findRun, readLogJson } from "@/db/runs.ts";
import type { Player } from "@/schemas/players.ts";
import type { Replay } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { addDays } from "../calendar.ts";
import { Refusal } from "../refusal.ts";
import { replayLink } from "./replay_links.ts";
import { toSummary } from "./saves.ts";

export type ReplayHeader = Omit<Replay, "inputs"> & { inputCount: number };

/** A finished run, if `viewer` may watch it. */
export async function findReplay(
  arcade: Arcade,
  id: string,
  viewer: Player | undefined,
): Promise<ReplayHeader> {
  const run = await findRun(arcade.db, id);
  const owner = run && await findPlayer(arcade.db, run.playerId);
  const isOwn = owner?.id === viewer?.id;
  if (!run?.outcome || !owner || ((run.hidden || owner.banned) && !isOwn)) {
    throw new Refusal("not_found", `There is no finished run "${id}".`);
  }
  if (run.day && replayLink(run.id, run.day, arcade.now()).sealedUntil && !isOwn) {
    const opens = `01:00 UTC on ${addDays(run.day, 1)}`;
    throw new Refusal("not_found", `So that nobody copies it, this daily run shows from ${opens}.`);
  }
  const { slot: _, savedAt, ...summary } = toSummary(run, arcade.now());
  const player = { id: owner.id, name: owner.name };
  return { ...summary, outcome: run.outcome, finishedAt: savedAt, player };
}

/** `header` as JSON text, with the run's log as its `inputs`. */
export async function* withLog(
  arcade: Arcade,
  header: { run: string; inputCount: number },
): AsyncGenerator<string> {
  yield `${JSON.stringify(header).slice(0, -1)},"inputs":`;
  yield* readLogJson(arcade.db, header.run, header.inputCount);
  yield "}";
}
