// What an organiser does to a contest. Anyone else is refused.

import { type MemberKey, updateMember } from "@/db/contest_members.ts";
import type { MemberRow } from "@/db/contest_tables.ts";
import { findTry, listSpentTries, updateTry } from "@/db/contest_tries.ts";
import * as contests from "@/db/contests.ts";
import type { Db } from "@/db/tables.ts";
import type { ContestChange, GiveBackRequest } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { asOrganiser, isMember } from "./access.ts";
import { unusedCode } from "./codes.ts";
import { roundsOf } from "./rounds.ts";
import { changedSchedule } from "./schedule.ts";

export function changeContest(
  arcade: Arcade,
  id: string,
  organiserId: string,
  change: ContestChange,
): Promise<void> {
  return asOrganiser(arcade, id, organiserId, (trx, contest) => {
    const schedule = changedSchedule(contest, change, arcade.now());
    if (contest.nextId && schedule.endsAt !== contest.endsAt) {
      throw new Refusal("conflict", "This contest has been run again, so it stays finished.");
    }
    return contests.updateContest(trx, id, {
      ...schedule,
      title: change.title ?? contest.title,
      locked: Number(change.locked ?? contest.locked),
      madeUpNames: Number(change.madeUpNames ?? contest.madeUpNames),
    });
  });
}

/** The old code, link and QR code stop working. Members stay. */
export function changeCode(arcade: Arcade, id: string, organiserId: string): Promise<void> {
  return asOrganiser(arcade, id, organiserId, async (trx) => {
    await contests.updateContest(trx, id, { code: await unusedCode(trx) });
  });
}

export function deleteContest(arcade: Arcade, id: string, organiserId: string): Promise<void> {
  return asOrganiser(arcade, id, organiserId, contests.deleteContest);
}

/** The member cannot change it again. */
export function renameMember(
  arcade: Arcade,
  id: string,
  organiserId: string,
  playerId: string,
  name: string,
): Promise<void> {
  return changeMember(arcade, organiserId, { contestId: id, playerId }, { name, nameLocked: 1 });
}

export function removeMember(
  arcade: Arcade,
  id: string,
  organiserId: string,
  playerId: string,
): Promise<void> {
  return changeMember(arcade, organiserId, { contestId: id, playerId }, { removed: 1 });
}

/** The try stays spent, and the member's next best counts in its place. */
export function removeRun(
  arcade: Arcade,
  id: string,
  organiserId: string,
  runId: string,
): Promise<void> {
  return asOrganiser(arcade, id, organiserId, async (trx) => {
    if ((await findTry(trx, runId))?.contestId !== id) {
      throw new Refusal("not_found", "This contest has no such run.");
    }
    await updateTry(trx, runId, { removed: 1 });
  });
}

/** Whatever that try scored still counts. */
export function giveTryBack(
  arcade: Arcade,
  id: string,
  organiserId: string,
  playerId: string,
  { round, triesLeft }: GiveBackRequest,
): Promise<void> {
  return asOrganiser(arcade, id, organiserId, async (trx, contest) => {
    const member = { contestId: id, playerId };
    await requireMember(trx, member);
    const last = roundsOf(contest).length - 1;
    if (round > last) throw new Refusal("invalid_request", `"round" must be from 0 to ${last}.`);
    if (contest.tries === null) {
      throw new Refusal("conflict", "This contest has no limit on tries.");
    }
    const spent = await listSpentTries(trx, member, round);
    if (triesLeft !== undefined && triesLeft !== contest.tries - spent.length) {
      throw new Refusal("conflict", "Their tries have changed meanwhile, so none was given back.");
    }
    if (spent.length === 0) throw new Refusal("conflict", "They have all their tries already.");
    await updateTry(trx, spent[spent.length - 1].runId, { givenBack: 1 });
  });
}

function changeMember(
  arcade: Arcade,
  organiserId: string,
  member: MemberKey,
  changes: Partial<MemberRow>,
): Promise<void> {
  return asOrganiser(arcade, member.contestId, organiserId, async (trx) => {
    await requireMember(trx, member);
    await updateMember(trx, member, changes);
  });
}

async function requireMember(trx: Db, { contestId, playerId }: MemberKey): Promise<void> {
  if (await isMember(trx, contestId, playerId)) return;
  throw new Refusal("not_found", "This contest has no such member.");
}
