import { sql } from "kysely";
import type { AdminActionRow, AdminChangeRow } from "./moderation_tables.ts";
import type { Db } from "./tables.ts";

export interface ActionFilter {
  id?: string;
  playerId?: string;
  /** The id of an action. */
  olderThan?: string;
  limit: number;
}

/** An action, with how many of its changes are still stored, and one of them. */
export interface LoggedAction extends AdminActionRow {
  undone: boolean;
  changeCount: number;
  change?: AdminChangeRow & { name: string; bot: number };
}

/** An action is stored along with each of its changes, so storing it again does nothing. */
export async function insertAction(db: Db, action: AdminActionRow): Promise<void> {
  await db.insertInto("adminActions").values(action)
    .onConflict((conflict) => conflict.column("id").doNothing()).execute();
}

export async function insertChange(db: Db, change: AdminChangeRow): Promise<void> {
  await db.insertInto("adminChanges").values(change).execute();
}

export function listChanges(db: Db, actionId: string): Promise<AdminChangeRow[]> {
  return db.selectFrom("adminChanges").selectAll().where("actionId", "=", actionId).execute();
}

export function listChangesTo(
  db: Db,
  playerId: string,
): Promise<(AdminChangeRow & Pick<AdminActionRow, "at" | "kind" | "undoOf">)[]> {
  return db.selectFrom("adminChanges").innerJoin("adminActions", "id", "actionId")
    .selectAll("adminChanges").select(["at", "kind", "undoOf"])
    .where("playerId", "=", playerId).orderBy("at").execute();
}

/** Newest first. With a `playerId`, the change shown is one of theirs. */
export async function listActions(db: Db, filter: ActionFilter): Promise<LoggedAction[]> {
  const { id, playerId, olderThan, limit } = filter;
  const everyChange = db.selectFrom("adminChanges");
  const changes = playerId ? everyChange.where("playerId", "=", playerId) : everyChange;
  let query = db.selectFrom("adminActions").selectAll().select((eb) => [
    eb.selectFrom("adminChanges").select(eb.fn.countAll<number>().as("count"))
      .whereRef("actionId", "=", "adminActions.id").as("changeCount"),
    eb.selectFrom("adminActions as undo").select("undo.id")
      .whereRef("undo.undoOf", "=", "adminActions.id").limit(1).as("undoId"),
  ]);
  if (id) query = query.where("id", "=", id);
  if (playerId) query = query.where("id", "in", changes.select("actionId"));
  if (olderThan) {
    const last = db.selectFrom("adminActions").select(["at", "id"]).where("id", "=", olderThan);
    query = query.where(sql<boolean>`("at", "id") < ${last}`);
  }
  const actions = await query.orderBy("at", "desc").orderBy("id", "desc").limit(limit).execute();
  const logged: LoggedAction[] = [];
  for (const { undoId, changeCount, ...action } of actions) {
    const change = await changes.innerJoin("players", "players.id", "playerId")
      .selectAll("adminChanges").select(["name", "bot"]).where("actionId", "=", action.id)
      // An owner, rather than one of the bots that were banned along.
      .orderBy(sql`"ownerId" is not null`).limit(1).executeTakeFirst();
    logged.push({ ...action, undone: undoId !== null, changeCount: changeCount ?? 0, change });
  }
  return logged;
}
