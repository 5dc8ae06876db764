import { sql } from "kysely";
import type { MemberRow } from "./contest_tables.ts";
import type { Db } from "./tables.ts";

export type MemberKey = Pick<MemberRow, "contestId" | "playerId">;

export interface NamedMember extends Pick<MemberRow, "playerId" | "nameLocked" | "removed"> {
  /** As the contest shows it. */
  name: string;
}

/** A bot or a banned player is nobody's member. */
function namedMembers(db: Db, contestId: string) {
  return db.selectFrom("contestMembers").innerJoin("players", "players.id", "playerId")
    .select(["playerId", "contestMembers.nameLocked", "removed"])
    .select((eb) => eb.fn.coalesce("contestMembers.name", "players.name").as("name"))
    .where("contestId", "=", contestId).where("banned", "=", 0).where("bot", "=", 0);
}

/** Even one who was removed. */
export function findMember(db: Db, key: MemberKey): Promise<NamedMember | undefined> {
  return namedMembers(db, key.contestId).where("playerId", "=", key.playerId).executeTakeFirst();
}

/** Those who are in it now, in order of joining. */
export function listMembers(db: Db, contestId: string): Promise<NamedMember[]> {
  return namedMembers(db, contestId).where("removed", "=", 0)
    .orderBy("joinedAt").orderBy("playerId").execute();
}

export function listMemberships(db: Db, playerId: string): Promise<MemberRow[]> {
  return db.selectFrom("contestMembers").selectAll().where("playerId", "=", playerId).execute();
}

export async function insertMember(trx: Db, member: MemberRow): Promise<void> {
  await trx.insertInto("contestMembers").values(member).execute();
}

export async function updateMember(
  trx: Db,
  { contestId, playerId }: MemberKey,
  changes: Partial<MemberRow>,
): Promise<void> {
  await trx.updateTable("contestMembers").set(changes)
    .where("contestId", "=", contestId).where("playerId", "=", playerId).execute();
}

/** With their names, and with those who were removed still removed. */
export async function copyMembers(trx: Db, fromId: string, toId: string): Promise<void> {
  const kept = ["playerId", "name", "nameLocked", "joinedAt", "removed"] as const;
  const members = trx.selectFrom("contestMembers").select([sql.val(toId).as("contestId"), ...kept])
    .where("contestId", "=", fromId);
  await trx.insertInto("contestMembers").columns(["contestId", ...kept]).expression(members)
    .execute();
}

/** Banned members keep their places, since a ban can be lifted. */
export async function countMembers(db: Db, contestId: string): Promise<number> {
  const { count } = await db.selectFrom("contestMembers")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("contestId", "=", contestId).where("removed", "=", 0).executeTakeFirstOrThrow();
  return count;
}
