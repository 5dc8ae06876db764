import type { Db, Tables } from "./tables.ts";

type RecoveryKeyRow = Tables["recoveryKeys"];

/** A player has one key at a time: a new one replaces the last. */
export async function putRecoveryKey(db: Db, key: RecoveryKeyRow): Promise<void> {
  await db.insertInto("recoveryKeys").values(key)
    .onConflict((conflict) => conflict.column("playerId").doUpdateSet(key)).execute();
}

export function findRecoveryKey(
  db: Db,
  column: "playerId" | "hash",
  value: string,
): Promise<RecoveryKeyRow | undefined> {
  return db.selectFrom("recoveryKeys").selectAll().where(column, "=", value).executeTakeFirst();
}
