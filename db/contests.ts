import type { ContestRow } from "./contest_tables.ts";
import { prepared } from "./prepared.ts";
import type { Db } from "./tables.ts";

/** Returns false, changing nothing, if another contest has its code. */
export async function insertContest(db: Db, contest: ContestRow): Promise<boolean> {
  const inserted = await db.insertInto("contests").values(contest)
    .onConflict((conflict) => conflict.column("code").doNothing()).returning("id").execute();
  return inserted.length > 0;
}

const selectContest = prepared((db, { id }: { id: string }) =>
  db.selectFrom("contests").selectAll().where("id", "=", id)
);

export async function findContest(db: Db, id: string): Promise<ContestRow | undefined> {
  return (await selectContest(db, { id }))[0];
}

export function findContestByCode(db: Db, code: string): Promise<ContestRow | undefined> {
  return db.selectFrom("contests").selectAll().where("code", "=", code).executeTakeFirst();
}

const raiseVersion = prepared((db, { id, now }: { id: string; now: number }) =>
  db.updateTable("contests").set((eb) => ({ version: eb("version", "+", 1), changedAt: now }))
    .where("id", "=", id).returningAll()
);

/**
 * Begins any change to a contest, its members or its tries: others wait for this transaction, and
 * listeners learn of it. A player's lock is taken before this one.
 */
export async function lockContest(
  trx: Db,
  id: string,
  now: number,
): Promise<ContestRow | undefined> {
  return (await raiseVersion(trx, { id, now }))[0];
}

export async function updateContest(
  trx: Db,
  id: string,
  changes: Partial<ContestRow>,
): Promise<void> {
  await trx.updateTable("contests").set(changes).where("id", "=", id).execute();
}

/** Takes its members and tries along. Their runs stay with their players. */
export async function deleteContest(trx: Db, { id, organiserId }: ContestRow): Promise<void> {
  await trx.updateTable("contests").set({ nextId: null })
    .where("organiserId", "=", organiserId).where("nextId", "=", id).execute();
  await trx.deleteFrom("contests").where("id", "=", id).execute();
}

/** Deletes one of the contests that the player organises, and returns whether there was one. */
export async function deleteOneOrganised(trx: Db, organiserId: string): Promise<boolean> {
  const one = trx.selectFrom("contests").select("id").where("organiserId", "=", organiserId).limit(
    1,
  );
  const deleted = await trx.deleteFrom("contests").where("id", "in", one).executeTakeFirstOrThrow();
  return deleted.numDeletedRows > 0;
}

export function listOrganised(db: Db, organiserId: string): Promise<ContestRow[]> {
  return db.selectFrom("contests").selectAll().where("organiserId", "=", organiserId).execute();
}

/** Those that the player organises or has joined, the last to end first. */
export function listContestsOf(
  db: Db,
  playerId: string,
  { evenIfRemoved = false } = {},
): Promise<ContestRow[]> {
  const memberships = db.selectFrom("contestMembers").select("contestId as id")
    .innerJoin("players", "players.id", "playerId").where("playerId", "=", playerId)
    .$if(
      !evenIfRemoved,
      (query) => query.where("removed", "=", 0).where("banned", "=", 0).where("bot", "=", 0),
    );
  const ids = db.selectFrom("contests").select("id").where("organiserId", "=", playerId)
    .union(memberships);
  return db.selectFrom("contests").selectAll().where("id", "in", ids)
    .orderBy("endsAt", "desc").orderBy("id").execute();
}

const selectChanges = prepared((db, { since }: { since: number }) =>
  db.selectFrom("contests").select(["id", "version"]).where("changedAt", ">=", since)
);

export function listContestChanges(
  db: Db,
  since: number,
): Promise<Pick<ContestRow, "id" | "version">[]> {
  return selectChanges(db, { since });
}
