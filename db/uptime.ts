import type { Db } from "./tables.ts";

const ONLY_ROW = 1;

export async function recordAlive(db: Db, aliveAt: number): Promise<void> {
  await db.insertInto("uptime").values({ id: ONLY_ROW, aliveAt })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ aliveAt })).execute();
}

/** When an instance was last known to be serving, or 0. Others' reads wait for this transaction. */
export async function lockAliveAt(trx: Db): Promise<number> {
  const { aliveAt } = await trx.insertInto("uptime").values({ id: ONLY_ROW, aliveAt: 0 })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ id: ONLY_ROW }))
    .returning("aliveAt").executeTakeFirstOrThrow();
  return aliveAt;
}
