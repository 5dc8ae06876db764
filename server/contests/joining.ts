import * as members from "@/db/contest_members.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { findPlayer } from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import { CONTEST_LIMITS, type ContestPreview } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { friendlyName } from "../players/names.ts";
import { changePlayer } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { isMember, lockExisting, roleOf } from "./access.ts";
import { contestWithCode, noSuchCode } from "./codes.ts";
import { statusOf } from "./schedule.ts";
import { toSummary } from "./views.ts";

/** Someone who has typed a code, and may not be a player yet. */
export interface Visitor {
  /** Wrong codes are counted by it. */
  address: string;
  playerId?: string;
}

/** A contest whose code someone has given. */
export type JoinPlan = Pick<ContestRow, "id" | "code">;

/** What a code leads to. It joins nobody. */
export async function previewContest(
  arcade: Arcade,
  code: string,
  { address, playerId }: Visitor,
  origin: string,
): Promise<ContestPreview> {
  const { db } = arcade;
  const contest = await contestWithCode(arcade, code, address);
  const member = playerId
    ? await members.findMember(db, { contestId: contest.id, playerId })
    : null;
  const name = member?.removed === 0 ? member.name : null;
  return {
    ...toSummary(contest, origin, arcade.now()),
    role: roleOf(contest, { playerId }, name !== null),
    name,
    refusal: (await refusalAtDoor(db, contest, playerId, arcade.now()))?.message ?? null,
  };
}

/** Call it before making a player, so that a request that is refused makes none. */
export async function planJoin(
  arcade: Arcade,
  code: string,
  { address, playerId }: Visitor,
): Promise<JoinPlan> {
  const contest = await contestWithCode(arcade, code, address);
  const refusal = await refusalAtDoor(arcade.db, contest, playerId, arcade.now());
  if (refusal) throw refusal;
  return { id: contest.id, code: contest.code };
}

/** Joining again changes only the name, and only while that is the member's to choose. */
export function joinContest(
  arcade: Arcade,
  playerId: string,
  plan: JoinPlan,
  name?: string,
): Promise<void> {
  return changePlayer(arcade, playerId, async (trx) => {
    const now = arcade.now();
    const contest = await lockExisting(trx, plan.id, now);
    if (contest.code !== plan.code) throw noSuchCode();
    const refusal = await refusalAtDoor(trx, contest, playerId, now);
    if (refusal) throw refusal;

    const key = { contestId: contest.id, playerId };
    const member = await members.findMember(trx, key);
    if (!member) {
      await members.insertMember(trx, {
        ...key,
        name: contest.madeUpNames ? await madeUpName(trx, contest.id) : name ?? null,
        nameLocked: contest.madeUpNames,
        joinedAt: now,
        removed: 0,
      });
    } else if (name && !member.nameLocked && statusOf(contest, now) !== "finished") {
      await members.updateMember(trx, key, { name });
    }
  });
}

async function refusalAtDoor(
  db: Db,
  contest: ContestRow,
  playerId: string | undefined,
  now: number,
): Promise<Refusal | null> {
  if (await isMember(db, contest.id, playerId)) return null;
  const player = playerId ? await findPlayer(db, playerId) : undefined;
  if (player?.banned) return new Refusal("forbidden", "A banned player cannot join a contest.");
  if (player?.bot) return new Refusal("forbidden", "A bot cannot join a contest.");
  if (playerId && await members.findMember(db, { contestId: contest.id, playerId })) {
    return new Refusal("forbidden", "The organiser has removed you from this contest.");
  }
  if (statusOf(contest, now) === "finished") {
    return new Refusal("contest_closed", "This contest has finished.");
  }
  if (contest.locked && playerId !== contest.organiserId) {
    return new Refusal("forbidden", "The door is locked. Ask the organiser to open it.");
  }
  if (await members.countMembers(db, contest.id) < CONTEST_LIMITS.members) return null;
  return new Refusal(
    "contest_full",
    `This contest is full: it has ${CONTEST_LIMITS.members} members.`,
  );
}

/** One that no member has. There are more such names than places. */
async function madeUpName(trx: Db, contestId: string): Promise<string> {
  const taken = new Set((await members.listMembers(trx, contestId)).map(({ name }) => name));
  let name = friendlyName();
  while (taken.has(name)) name = friendlyName();
  return name;
}
