import { copyMembers } from "@/db/contest_members.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { insertContest, listOrganised, updateContest } from "@/db/contests.ts";
import type { Db, PlayerRow } from "@/db/tables.ts";
import { CONTEST_LIMITS, type ContestRequest, type RepeatRequest } from "@/schemas/contests.ts";
import type { Arcade } from "../arcade.ts";
import { changePlayer } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { newId, newToken } from "../secrets.ts";
import { asOrganiser } from "./access.ts";
import { drawCode } from "./codes.ts";
import { checkRounds, roundsOf, seedRounds } from "./rounds.ts";
import { newSchedule, statusOf } from "./schedule.ts";

type Drawn = "id" | "organiserId" | "code" | "nextId" | "createdAt" | "version" | "changedAt";

/** A contest that is known to be possible. */
export type ContestPlan = Omit<ContestRow, Drawn>;

/** Call it before making a player, so that a request that is refused makes none. */
export function planContest(arcade: Arcade, request: ContestRequest): ContestPlan {
  checkRounds(request.rounds);
  return {
    ...newSchedule(request, arcade.now()),
    key: request.key ?? null,
    title: request.title,
    rounds: seedRounds(arcade, request.rounds),
    tries: request.tries ?? null,
    screenKey: newToken(),
    locked: 0,
    madeUpNames: Number(request.madeUpNames ?? false),
  };
}

/** Returns its id. */
export function createContest(
  arcade: Arcade,
  playerId: string,
  plan: ContestPlan,
): Promise<string> {
  return changePlayer(arcade, playerId, (trx, player) => store(trx, player, plan, arcade.now()));
}

/** Returns the id of a contest with the same people and new seeds. Each has only one repeat. */
export function repeatContest(
  arcade: Arcade,
  id: string,
  playerId: string,
  request: RepeatRequest,
): Promise<string> {
  return asOrganiser(arcade, id, playerId, async (trx, contest, organiser) => {
    if (contest.nextId) return contest.nextId;
    const now = arcade.now();
    if (statusOf(contest, now) !== "finished") {
      throw new Refusal("conflict", "End this contest before you run it again.");
    }
    const nextId = await store(trx, organiser, {
      ...contest,
      ...newSchedule(request, now, contest.plannedMs),
      key: null,
      title: request.title ?? contest.title,
      rounds: seedRounds(arcade, roundsOf(contest)),
    }, now);
    await copyMembers(trx, id, nextId);
    await updateContest(trx, id, { nextId });
    return nextId;
  });
}

async function store(
  trx: Db,
  organiser: PlayerRow,
  plan: ContestPlan,
  now: number,
): Promise<string> {
  if (organiser.banned) throw new Refusal("forbidden", "A banned player cannot make a contest.");
  const kept = await listOrganised(trx, organiser.id);
  const earlier = kept.find(({ key }) => key !== null && key === plan.key);
  if (earlier) return earlier.id;
  if (kept.length >= CONTEST_LIMITS.contests) {
    throw new Refusal(
      "too_many_contests",
      `You can keep ${CONTEST_LIMITS.contests} contests. Delete an old one first.`,
    );
  }
  const contest = {
    ...plan,
    id: newId(),
    organiserId: organiser.id,
    nextId: null,
    createdAt: now,
    version: 1,
    changedAt: now,
  };
  while (!await insertContest(trx, { ...contest, code: drawCode() }));
  return contest.id;
}
