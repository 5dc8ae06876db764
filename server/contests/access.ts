// Who may read a contest, and who may change it.

import { findMember } from "@/db/contest_members.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { findContest, lockContest } from "@/db/contests.ts";
import type { Db, PlayerRow } from "@/db/tables.ts";
import type { ContestRole } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { changePlayer } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { hashSecret } from "../secrets.ts";

/** Who is asking. A stranger has neither. */
export interface Viewer {
  playerId?: string;
  /** A screen key. */
  key?: string;
}

/** The key comes first: the organiser's own browser may be the one on the projector. */
export function roleOf(
  contest: ContestRow,
  { playerId, key }: Viewer,
  isMember: boolean,
): ContestRole | null {
  if (key && hashSecret(key) === hashSecret(contest.screenKey)) return "screen";
  if (playerId === contest.organiserId) return "organiser";
  return isMember ? "member" : null;
}

export async function isMember(db: Db, contestId: string, playerId?: string): Promise<boolean> {
  return playerId !== undefined && (await findMember(db, { contestId, playerId }))?.removed === 0;
}

export interface Access {
  contest: ContestRow;
  role: ContestRole;
}

export async function findAccess(db: Db, id: string, viewer: Viewer): Promise<Access | null> {
  const contest = await findContest(db, id);
  const role = contest && roleOf(contest, viewer, await isMember(db, id, viewer.playerId));
  return contest && role ? { contest, role } : null;
}

export async function requireAccess(db: Db, id: string, viewer: Viewer): Promise<Access> {
  const access = await findAccess(db, id, viewer);
  if (!access) throw noSuchContest();
  return access;
}

/** Runs `work` in a transaction that no other change to the contest can overlap. */
export function asOrganiser<Result>(
  arcade: Arcade,
  id: string,
  playerId: string,
  work: (trx: Db, contest: ContestRow, organiser: PlayerRow) => Promise<Result>,
): Promise<Result> {
  return changePlayer(arcade, playerId, async (trx, player) => {
    const { role } = await requireAccess(trx, id, { playerId });
    if (role !== "organiser") throw new Refusal("forbidden", "Only the organiser can do that.");
    return work(trx, await lockExisting(trx, id, arcade.now()), player);
  });
}

export async function lockExisting(trx: Db, id: string, now: number): Promise<ContestRow> {
  const contest = await lockContest(trx, id, now);
  if (!contest) throw noSuchContest();
  return contest;
}

/** The same whether or not it exists. */
export function noSuchContest(): Refusal {
  return new Refusal("not_found", "There is no such contest, or you are not in it.");
}
