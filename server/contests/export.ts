import { isoTime } from "@/core/calendar.ts";
import { listMemberships } from "@/db/contest_members.ts";
import type { MemberRow } from "@/db/contest_tables.ts";
import { listTries } from "@/db/contest_tries.ts";
import { listContestsOf } from "@/db/contests.ts";
import type { Db } from "@/db/tables.ts";
import type { ContestRecord } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { toTerms } from "./views.ts";

/** The player's part in every contest, and nobody else's. */
export async function exportContests({ db, now }: Arcade, id: string): Promise<ContestRecord[]> {
  const memberships = await listMemberships(db, id);
  const records: ContestRecord[] = [];
  for (const contest of await listContestsOf(db, id, { evenIfRemoved: true })) {
    const member = memberships.find(({ contestId }) => contestId === contest.id);
    records.push({
      ...toTerms(contest, now()),
      organiser: contest.organiserId === id,
      member: member ? await exportMember(db, member) : null,
    });
  }
  return records;
}

async function exportMember(db: Db, member: MemberRow): Promise<ContestRecord["member"]> {
  return {
    name: member.name,
    joinedAt: isoTime(member.joinedAt),
    removed: member.removed === 1,
    tries: (await listTries(db, member)).map((tried) => ({
      run: tried.runId,
      round: tried.round,
      startedAt: isoTime(tried.startedAt),
      score: tried.score,
      givenBack: tried.givenBack === 1,
      removed: tried.removed === 1,
    })),
  };
}
