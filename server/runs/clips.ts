// The stretch of play that the home page shows.

import { type Clip, CLIP_INPUTS, clipOf } from "@/core/clip.ts";
import { readInputs } from "@/db/logs.ts";
import { findRun } from "@/db/runs.ts";
import type { FeaturedRun, Ranking } from "@/schemas/boards.ts";
import type { Arcade } from "../arcade.ts";
import { findMode } from "../games.ts";
import { findWatchableRun } from "./audience.ts";

const MIN_PLAY_MS = 20_000;
const TURN_MS = 60 * 60 * 1000;

/** A real-time game's leading run, if it is long enough to watch. The games take an hour each. */
export async function featureRun(
  arcade: Arcade,
  rankings: (Ranking | null)[],
): Promise<FeaturedRun | null> {
  const leaders = rankings.filter((ranking) => ranking !== null)
    .map(({ game, mode, entries }) => ({ game, mode, ...entries[0] }))
    .filter(({ game, mode, sealedUntil }) => !sealedUntil && findMode(game, mode).rules.stepMs);
  const turn = Math.floor(arcade.now() / TURN_MS);
  for (const index of leaders.keys()) {
    const leader = leaders[(turn + index) % leaders.length];
    const run = await findRun(arcade.db, leader.run);
    if (run && run.playMs >= MIN_PLAY_MS) return leader;
  }
  return null;
}

export async function readClip(arcade: Arcade, id: string, viewerId?: string): Promise<Clip> {
  const { run } = await findWatchableRun(arcade, id, viewerId);
  const inputs = await readInputs(arcade.db, id, 0, Math.min(run.inputCount, CLIP_INPUTS));
  return clipOf(findMode(run.game, run.mode), { ...run, options: JSON.parse(run.options) }, inputs);
}
