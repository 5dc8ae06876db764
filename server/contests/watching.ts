import { findMember } from "@/db/contest_members.ts";
import { findTry, listTriesUnderWay } from "@/db/contest_tries.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { findAccess, type Viewer } from "./access.ts";
import { deadlineOf, statusOf } from "./schedule.ts";
import { sharedSnapshot } from "./snapshot.ts";

/** Who played a try, by their name in its contest. Null unless `viewer` may watch it. */
export async function playerOfWatchableTry(
  arcade: Arcade,
  runId: string,
  viewer: Viewer,
): Promise<Player | null> {
  const { db } = arcade;
  const tried = await findTry(db, runId);
  const access = tried && await findAccess(db, tried.contestId, viewer);
  const member = access && await findMember(db, tried);
  if (!member) return null;
  const { contest, role } = access;
  const player = { id: member.playerId, name: member.name };
  if (role === "organiser") return player;

  const now = arcade.now();
  if (statusOf(contest, now) !== "finished" || tried.removed || member.removed) return null;
  if (role === "screen") return await isWinningRun(arcade, contest.id, runId) ? player : null;
  // Someone whose own try can still count could copy the log into it.
  const couldCopy = now <= deadlineOf(contest) &&
    (await listTriesUnderWay(db, contest.id, viewer.playerId))
      .some(({ round }) => round === tried.round);
  return couldCopy ? null : player;
}

/** The best of a round, or one that counted for a winner of the contest. */
async function isWinningRun(arcade: Arcade, contestId: string, runId: string): Promise<boolean> {
  const snapshot = await sharedSnapshot(arcade, contestId);
  return (snapshot?.standings ?? []).some(({ rank, rounds }) =>
    rounds.some((result) => result?.run === runId && (rank === 1 || result.rank === 1))
  );
}
