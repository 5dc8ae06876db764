// A try is an ordinary run, with a row that outlasts it to say that it was spent.

import * as tries from "@/db/contest_tries.ts";
import { findContest, lockContest } from "@/db/contests.ts";
import { findRun } from "@/db/runs.ts";
import type { Db, RunRow } from "@/db/tables.ts";
import type { Round } from "@/schemas/contests.ts";
import { Refusal } from "../refusal.ts";
import { isMember, lockExisting, requireAccess } from "./access.ts";
import { roundsOf, type SeededRound } from "./rounds.ts";
import { deadlineOf, statusOf } from "./schedule.ts";

/** A round that the caller may play, when the contest is open and they have a try left. */
export interface TryPlan extends SeededRound {
  contestId: string;
  round: number;
}

export async function planTry(
  db: Db,
  contestId: string,
  { game, mode }: Round,
  playerId: string | undefined,
): Promise<TryPlan> {
  const { contest, role } = await requireAccess(db, contestId, { playerId });
  if (role !== "member" && !await isMember(db, contestId, playerId)) {
    throw new Refusal("forbidden", "To play in your own contest, join it first.");
  }
  const rounds = roundsOf(contest);
  const round = rounds.findIndex((one) => one.game === game && one.mode === mode);
  if (round === -1) throw new Refusal("invalid_request", "That game is no round of this contest.");
  return { ...rounds[round], contestId, round };
}

/**
 * Spends a try on the new run `runId`. If the round has one under way, other than the save to
 * `replace`, it returns that one and spends nothing. The caller holds the player's lock.
 */
export async function spendTry(
  trx: Db,
  { contestId, round }: TryPlan,
  { playerId, runId, replace }: { playerId: string; runId: string; replace?: string },
  now: number,
): Promise<RunRow | undefined> {
  const contest = await lockExisting(trx, contestId, now);
  const underWay = (await tries.listTriesUnderWay(trx, contestId, playerId))
    .find((one) => one.round === round && one.runId !== replace);
  const resumed = underWay && now <= deadlineOf(contest) && await findRun(trx, underWay.runId);
  if (resumed) return resumed;

  const status = statusOf(contest, now);
  if (status !== "open") {
    const when = status === "upcoming" ? "has not started yet" : "has finished";
    throw new Refusal("contest_closed", `This contest ${when}.`);
  }
  const member = { contestId, playerId };
  if (contest.tries && (await tries.listSpentTries(trx, member, round)).length >= contest.tries) {
    throw new Refusal("no_tries_left", "You have used all your tries at this round.");
  }
  const unplayed = { finishedAt: null, score: null, givenBack: 0, removed: 0 };
  await tries.insertTry(trx, { ...member, ...unplayed, runId, round, startedAt: now });
}

/** Records the end of a run, if it is a try. */
export async function finishTry(trx: Db, run: RunRow, ranked: boolean): Promise<void> {
  if (!run.contestId || !await lockContest(trx, run.contestId, run.savedAt)) return;
  await tries.updateTry(trx, run.id, { finishedAt: run.savedAt, score: ranked ? run.score : null });
}

/** Whether a finished run is a try whose contest had closed, or is gone. */
export async function isLateTry(db: Db, { contestId, savedAt }: RunRow): Promise<boolean> {
  if (!contestId) return false;
  const contest = await findContest(db, contestId);
  return !contest || savedAt > deadlineOf(contest);
}
