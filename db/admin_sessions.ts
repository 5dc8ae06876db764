import type { AdminSessionRow } from "./moderation_tables.ts";
import type { Db } from "./tables.ts";

/** Also clears away those that have expired. */
export async function insertLink(db: Db, link: AdminSessionRow, now: number): Promise<void> {
  await db.deleteFrom("adminSessions").where("expiresAt", "<=", now).execute();
  await db.insertInto("adminSessions").values(link).execute();
}

/** One that has not expired, and has any of `hashes`. */
export async function findSession(
  db: Db,
  column: "linkHash" | "tokenHash",
  hashes: string[],
  now: number,
): Promise<AdminSessionRow | undefined> {
  if (hashes.length === 0) return undefined;
  return await db.selectFrom("adminSessions").selectAll().where(column, "in", hashes)
    .where("expiresAt", ">", now).executeTakeFirst();
}

/** Does nothing to a link that has been used or has expired. */
export async function useLink(
  db: Db,
  { linkHash, ...session }: Omit<AdminSessionRow, "actor">,
  now: number,
): Promise<void> {
  await db.updateTable("adminSessions").set(session).where("linkHash", "=", linkHash)
    .where("tokenHash", "is", null).where("expiresAt", ">", now).execute();
}

export async function deleteSession(db: Db, linkHash: string): Promise<void> {
  await db.deleteFrom("adminSessions").where("linkHash", "=", linkHash).execute();
}

export async function deleteAllSessions(db: Db): Promise<void> {
  await db.deleteFrom("adminSessions").execute();
}
