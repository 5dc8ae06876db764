// Which boards a run enters, and who may watch it.

import { addDays, dailyIsOpen, dayOf } from "@/core/calendar.ts";
import { findPlayer } from "@/db/players.ts";
import { findRun } from "@/db/runs.ts";
import type { RunRow } from "@/db/tables.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { playerOfWatchableTry } from "../contests/watching.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { replayLink } from "./replay_links.ts";

export interface FinishedRun {
  run: RunRow & { outcome: NonNullable<RunRow["outcome"]> };
  /** Of someone else's try: by their name in its contest. */
  owner: Player;
  /** The viewer may know its score, but may not see its seed or its log yet. */
  sealed: boolean;
}

/** The day whose public boards a run counts for, if it ended at `time` in a state that ranks. */
export function rankedDayOf(run: RunRow, time: number): string | null {
  const day = run.day ?? dayOf(time);
  return !run.rivalId && !run.contestId && dailyIsOpen(day, time) ? day : null;
}

/** A finished run, if `viewerId` or the holder of a contest's screen `key` may know of it. */
export async function findFinishedRun(
  arcade: Arcade,
  id: string,
  viewerId: string | undefined,
  key?: string,
): Promise<FinishedRun> {
  const run = await findRun(arcade.db, id);
  const owner = run && await findPlayer(arcade.db, run.playerId);
  const isOwn = owner?.id === viewerId;
  const shown = run?.contestId && !isOwn
    ? await playerOfWatchableTry(arcade, id, { playerId: viewerId, key })
    : owner && toPlayer(owner.id, owner);
  if (!run?.outcome || !shown || ((run.hidden || owner?.banned) && !isOwn)) {
    throw new Refusal("not_found", `There is no finished run "${id}".`);
  }
  return {
    run: { ...run, outcome: run.outcome },
    owner: shown,
    sealed: !isOwn && replayLink(run.id, run.day, arcade.now()).sealedUntil !== undefined,
  };
}

/** A finished run, if `viewerId` may watch it. */
export async function findWatchableRun(
  arcade: Arcade,
  id: string,
  viewerId: string | undefined,
  key?: string,
): Promise<FinishedRun> {
  const found = await findFinishedRun(arcade, id, viewerId, key);
  if (!found.sealed || !found.run.day) return found;
  const opens = `01:00 UTC on ${addDays(found.run.day, 1)}`;
  throw new Refusal("not_found", `So that nobody copies it, this daily run shows from ${opens}.`);
}
