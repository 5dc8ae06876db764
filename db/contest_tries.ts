import { sql } from "kysely";
import type { MemberKey } from "./contest_members.ts";
import type { TryRow } from "./contest_tables.ts";
import type { Db } from "./tables.ts";

/** What one member has done in one round. */
export interface RoundRecord extends Pick<TryRow, "playerId" | "round"> {
  spent: number;
  /** Of their best try that counts, the earliest among equals. Null if none counts. */
  score: number | null;
  runId: string;
}

export async function insertTry(trx: Db, row: TryRow): Promise<void> {
  await trx.insertInto("contestTries").values(row).execute();
}

export function findTry(db: Db, runId: string): Promise<TryRow | undefined> {
  return db.selectFrom("contestTries").selectAll().where("runId", "=", runId).executeTakeFirst();
}

export async function updateTry(trx: Db, runId: string, changes: Partial<TryRow>): Promise<void> {
  await trx.updateTable("contestTries").set(changes).where("runId", "=", runId).execute();
}

function triesOf(db: Db, { contestId, playerId }: MemberKey) {
  return db.selectFrom("contestTries").selectAll()
    .where("contestId", "=", contestId).where("playerId", "=", playerId)
    .orderBy("startedAt").orderBy("runId");
}

/** Oldest first. */
export function listTries(db: Db, member: MemberKey): Promise<TryRow[]> {
  return triesOf(db, member).execute();
}

/** Oldest first. */
export function listSpentTries(db: Db, member: MemberKey, round: number): Promise<TryRow[]> {
  return triesOf(db, member).where("round", "=", round).where("givenBack", "=", 0).execute();
}

/** The tries whose saves can still be played: everyone's, or one member's. */
export function listTriesUnderWay(
  db: Db,
  contestId: string,
  playerId?: string,
): Promise<Pick<TryRow, "playerId" | "round" | "runId">[]> {
  const saves = db.selectFrom("runs").select("id").where("slot", ">", 0);
  const whose = playerId ? saves.where("playerId", "=", playerId) : saves.where("hidden", "=", 0);
  return db.selectFrom("contestTries").select(["playerId", "round", "runId"])
    .where("runId", "in", whose.where("contestId", "=", contestId)).where("removed", "=", 0)
    .execute();
}

/** A try counts if it ranks, finished by `deadline`, and was neither removed nor hidden. */
export async function listRoundRecords(
  db: Db,
  contestId: string,
  deadline: number,
): Promise<RoundRecord[]> {
  const { rows } = await sql<RoundRecord>`
    with tries as (
      select "playerId", "round", "runId", "finishedAt", "givenBack",
        case when "removed" = 0 and "finishedAt" <= ${deadline} and "runId" not in (
          select "id" from "runs" where "contestId" = ${contestId} and "hidden" = 1
        ) then "score" end as "score"
      from "contestTries" where "contestId" = ${contestId}
    ), ordered as (
      select "playerId", "round", "runId", "score",
        row_number() over best as "position", sum(1 - "givenBack") over best as "spent"
      from tries window best as (
        partition by "playerId", "round" order by "score" desc nulls last, "finishedAt", "runId"
        rows between unbounded preceding and unbounded following
      )
    )
    select "playerId", "round", "runId", "score", "spent" from ordered where "position" = 1
  `.execute(db);
  return rows;
}
