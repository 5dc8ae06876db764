// What each viewer is shown of a contest.

import { isoTime } from "@/core/calendar.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { type Contest, CONTEST_LIMITS, type ContestSummary } from "@/schemas/contests.ts";
import { roleOf, type Viewer } from "./access.ts";
import { roundsOf } from "./rounds.ts";
import { deadlineOf, statusOf } from "./schedule.ts";
import type { ContestSnapshot } from "./snapshot.ts";

type Terms = Omit<ContestSummary, "url" | "role" | "serverTime">;

export function toTerms(contest: ContestRow, now: number): Terms {
  return {
    contest: contest.id,
    title: contest.title,
    status: statusOf(contest, now),
    startsAt: isoTime(contest.startsAt),
    endsAt: isoTime(contest.endsAt),
    tries: contest.tries,
    rounds: roundsOf(contest).map(({ game, mode }) => ({ game, mode })),
    locked: contest.locked === 1,
    madeUpNames: contest.madeUpNames === 1,
  };
}

export function toSummary(
  contest: ContestRow,
  origin: string,
  now: number,
): Omit<ContestSummary, "role"> {
  const url = `${origin}/contests/${contest.id}`;
  return { ...toTerms(contest, now), url, serverTime: isoTime(now) };
}

/** Null if the viewer may not see it. */
export function toContest(
  { contest, members, standings, unranked, playingCount }: ContestSnapshot,
  viewer: Viewer,
  origin: string,
  now: number,
): Contest | null {
  const member = members.get(viewer.playerId ?? "");
  const role = roleOf(contest, viewer, member !== undefined);
  if (!role) return null;
  const summary = toSummary(contest, origin, now);
  const { code, screenKey } = contest;
  return {
    ...summary,
    role,
    final: summary.status === "finished" && playingCount === 0,
    finalBy: isoTime(deadlineOf(contest)),
    memberCount: members.size,
    playingCount,
    standings,
    unranked,
    next: contest.nextId,
    you: role === "screen" ? null : member ?? null,
    ...role !== "member" && { code, joinUrl: `${origin}/join/${code}` },
    ...role === "organiser" && {
      screenKey,
      screenUrl: `${summary.url}/screen?key=${screenKey}`,
      members: [...members.values()],
    },
  };
}

/** What an event holds, so that its size does not grow with the number who are sent it. */
export function shortened(contest: Contest): Contest {
  if (contest.role === "organiser") return contest;
  const { standings, unranked, you } = contest;
  const { eventStandings } = CONTEST_LIMITS;
  const own = standings.findIndex(({ player }) => player.id === you?.player.id);
  const ahead = own === -1 ? -1 : standings[own].rank - 2;
  return {
    ...contest,
    standings: standings.filter((_, at) => at < eventStandings || at === own || at === ahead),
    unranked: unranked.slice(-eventStandings),
  };
}
