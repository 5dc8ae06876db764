import { dayOf, isoTime } from "@/core/calendar.ts";
import type { Challenger, RunPage } from "@/schemas/races.ts";
import type { Arcade } from "../arcade.ts";
import { findMode } from "../games.ts";
import { Refusal } from "../refusal.ts";
import { findFinishedRun, type FinishedRun } from "./audience.ts";
import { listChallengers } from "./challengers.ts";
import { replayLink } from "./replay_links.ts";

const CHALLENGERS_SHOWN = 100;

/** What `viewerId` may know of a run. Of a sealed one, that is whose it is and its score. */
export async function readRunPage(
  arcade: Arcade,
  id: string,
  viewerId: string | undefined,
): Promise<RunPage> {
  const found = await findFinishedRun(arcade, id, viewerId);
  const { run, owner, sealed } = found;
  const { game, mode, day, score, rivalId } = run;
  const now = arcade.now();
  const card = { run: id, game, mode, player: owner, score, day, isToday: day === dayOf(now) };
  if (sealed) return { ...card, details: null };
  return {
    ...card,
    details: {
      // In an unranked mode the browser may move for both sides, so its summary proves nothing.
      summary: findMode(game, mode).ranked ? run.summary : null,
      playMs: run.playMs,
      steps: run.steps,
      finishedAt: isoTime(run.savedAt),
      raceable: isRaceable(found),
      contest: run.contestId,
      sealedToOthers: replayLink(id, day, now).sealedUntil !== undefined,
      rival: rivalId ? await findRival(arcade, rivalId, viewerId) : null,
      ...await listChallengers(arcade, id, CHALLENGERS_SHOWN),
    },
  };
}

/** A contest's field is private, and a game that keeps no score leaves nothing to chase. */
export function isRaceable({ run }: FinishedRun): boolean {
  return !run.contestId && (findMode(run.game, run.mode).ranked || run.score > 0);
}

async function findRival(
  arcade: Arcade,
  id: string,
  viewerId: string | undefined,
): Promise<Challenger | "gone"> {
  try {
    const { run, owner } = await findFinishedRun(arcade, id, viewerId);
    return { run: id, player: owner, score: run.score };
  } catch (error) {
    if (error instanceof Refusal) return "gone";
    throw error;
  }
}
