import { listContestsOf } from "@/db/contests.ts";
import type { Contest, ContestList } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { noSuchContest, requireAccess, type Viewer } from "./access.ts";
import { sharedSnapshot } from "./snapshot.ts";
import { toContest, toSummary } from "./views.ts";

export async function readContest(
  arcade: Arcade,
  id: string,
  viewer: Viewer,
  origin: string,
): Promise<Contest> {
  // A stranger costs no standings.
  await requireAccess(arcade.db, id, viewer);
  const snapshot = await sharedSnapshot(arcade, id);
  const contest = snapshot && toContest(snapshot, viewer, origin, arcade.now());
  if (!contest) throw noSuchContest();
  return contest;
}

/** Those that the player organises or is in, the last to end first. */
export async function listContests(
  arcade: Arcade,
  playerId: string | undefined,
  origin: string,
): Promise<ContestList> {
  const rows = playerId ? await listContestsOf(arcade.db, playerId) : [];
  return {
    contests: rows.map((contest) => ({
      ...toSummary(contest, origin, arcade.now()),
      role: contest.organiserId === playerId ? "organiser" : "member",
    })),
  };
}
