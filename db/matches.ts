import { type Expression, PostgresAdapter, sql, type SqlBool } from "kysely";
import { prepared } from "./prepared.ts";
import type { Db, MatchRow } from "./tables.ts";

type Status = MatchRow["status"];

/** A name is null if there is no such player, or they are banned. */
export type MatchNames =
  & Record<"name0" | "name1" | "opponentName", string | null>
  & Record<"bot0" | "bot1" | "opponentBot", number | null>;

export type NamedMatchRow = MatchRow & MatchNames;

export type MatchChange = Pick<MatchRow, "id" | "version" | Role>;

/** A place in a list, which is newest first. */
export type MatchPosition = Pick<MatchRow, "createdAt" | "id">;

export interface MatchFilter {
  statuses: readonly Status[];
  /** Whose unlisted matches count too. */
  viewerId?: string;
  /** Only matches that this player is in, or is invited to. */
  playerId?: string;
  game?: string;
  after?: MatchPosition;
  limit: number;
}

export const UNFINISHED = ["waiting", "playing"] as const;
export const STATUSES = [...UNFINISHED, "finished", "aborted"] as const;

const SEATED = ["player0", "player1"] as const;
const ROLES = [...SEATED, "opponentId"] as const;
type Role = typeof ROLES[number];

const MATCHES_PER_READ = 100;

/** The columns of `MatchNames`, for the row of `matches` at hand. */
export function nameColumns(db: Db) {
  const playerIn = (role: Role) =>
    db.selectFrom("players").where("banned", "=", sql.lit(0))
      .where("players.id", "=", sql.ref<string>(`matches.${role}`));
  return [
    playerIn("player0").select("name").as("name0"),
    playerIn("player1").select("name").as("name1"),
    playerIn("opponentId").select("name").as("opponentName"),
    playerIn("player0").select("bot").as("bot0"),
    playerIn("player1").select("bot").as("bot1"),
    playerIn("opponentId").select("bot").as("opponentBot"),
  ] as const;
}

function namedMatches(db: Db) {
  return db.selectFrom("matches").selectAll().select(nameColumns(db));
}

function isAnyOf(roles: readonly Role[], playerId: string): Expression<SqlBool> {
  return sql`(${sql.join(roles.map((role) => sql`${sql.ref(role)} = ${playerId}`), sql` or `)})`;
}

export async function insertMatch(db: Db, match: MatchRow): Promise<void> {
  await db.insertInto("matches").values(match).execute();
}

const selectMatch = prepared((db, { id }: { id: string }) => namedMatches(db).where("id", "=", id));

export async function findMatch(db: Db, id: string): Promise<NamedMatchRow | undefined> {
  return (await selectMatch(db, { id }))[0];
}

export function findMatches(db: Db, ids: string[]): Promise<NamedMatchRow[]> {
  return namedMatches(db).where("id", "in", ids).execute();
}

export function findMatchByKey(db: Db, key: string): Promise<NamedMatchRow | undefined> {
  return namedMatches(db).where("key", "=", key).executeTakeFirst();
}

/** Goes in the same transaction as an `advanceMatch`, which is then spared these columns' indexes. */
export async function updateStatus(
  trx: Db,
  { id, status, player0, player1, progress }: MatchRow,
): Promise<void> {
  await trx.updateTable("matches").set({ status, player0, player1, progress }).where("id", "=", id)
    .execute();
}

const selectChanges = prepared((db, { since }: { since: number }) =>
  db.selectFrom("matches").select(["id", "version", ...ROLES]).where("changedAt", ">=", since)
);

export function listChanges(db: Db, since: number): Promise<MatchChange[]> {
  return selectChanges(db, { since });
}

/** Merges the ends of a few index ranges, so a page costs the same however many matches there are. */
export function listMatches(db: Db, filter: MatchFilter): Promise<NamedMatchRow[]> {
  const { statuses, viewerId, playerId, game, after, limit } = filter;
  const isListed = sql<SqlBool>`"listed" = 1`;
  const ownerId = playerId ?? viewerId;
  const sources = ownerId ? ROLES.map((role) => isAnyOf([role], ownerId)) : [];
  if (!playerId) sources.push(isListed);

  let matching = db.selectFrom("matches").select("id")
    .where((eb) => eb.or(viewerId ? [isListed, isAnyOf(ROLES, viewerId)] : [isListed]))
    .orderBy("createdAt", "desc").orderBy("id", "desc").limit(limit);
  if (game) matching = matching.where("game", "=", game);
  if (after) {
    matching = matching.where(
      sql<SqlBool>`("createdAt", "id") < (${after.createdAt}, ${after.id})`,
    );
  }
  const ranges = sources.flatMap((source) =>
    statuses.map((status) =>
      sql`select "id" from ${matching.where(source).where("status", "=", status)} as "range"`
    )
  );
  return namedMatches(db).where("id", "in", sql<string>`(${sql.join(ranges, sql` union all `)})`)
    .orderBy("createdAt", "desc").orderBy("id", "desc").limit(limit).execute();
}

/** The status of each unfinished match that the player has a seat in. */
export function listOpenSeats(
  db: Db,
  playerId: string,
  now: number,
): Promise<{ status: Status }[]> {
  return db.selectFrom("matches").select("status")
    .where((eb) =>
      eb.or(SEATED.map((seat) => eb(seat, "=", playerId).and("status", "in", UNFINISHED)))
    )
    .where((eb) => eb("deadline", "is", null).or("deadline", ">", now)).execute();
}

export type Terms = Pick<MatchRow, "game" | "mode" | "options" | "clock" | "rated">;

/** Makes other transactions that pair on these terms wait. On SQLite, all transactions do. */
export async function lockTerms(trx: Db, terms: Terms): Promise<void> {
  if (!(trx.getExecutor().adapter instanceof PostgresAdapter)) return;
  await sql`select pg_advisory_xact_lock(hashtext(${JSON.stringify(terms)}))`.execute(trx);
}

/** The oldest listed invitation on these terms. The player's own comes last. */
export function findInvitation(
  db: Db,
  terms: Terms,
  playerId: string,
  now: number,
): Promise<NamedMatchRow | undefined> {
  return namedMatches(db).where("listed", "=", 1).where("status", "=", "waiting")
    .where((eb) => eb.and(terms)).where("deadline", ">", now)
    .orderBy(sql`coalesce("player0", "player1") = ${playerId}`).orderBy("createdAt")
    .limit(1).executeTakeFirst();
}

const selectDue = prepared((db, { before }: { before: number }) =>
  db.selectFrom("matches").select(["id", "deadline"]).$narrowType<{ deadline: number }>()
    .where("deadline", "<", before)
    .where((eb) => eb("status", "=", "playing").or("listed", "=", 1))
    .orderBy("deadline").limit(MATCHES_PER_READ)
);

/** The first few matches under way or in the lobby whose deadline is before a time. */
export function listDue(db: Db, before: number): Promise<{ id: string; deadline: number }[]> {
  return selectDue(db, { before });
}

/** The unfinished matches that are due before one time, or have changed since another. */
export function listActive(db: Db, dueBefore: number, since: number): Promise<NamedMatchRow[]> {
  return namedMatches(db).where("status", "in", UNFINISHED)
    .where((eb) => eb("deadline", "<", dueBefore).or("changedAt", ">", since)).execute();
}

export async function countMatches(db: Db): Promise<number> {
  const { count } = await db.selectFrom("matches")
    .select((eb) => eb.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  return count;
}

/** All matches, read a batch at a time so that a server can go on writing meanwhile. */
export async function* allMatches(db: Db): AsyncGenerator<NamedMatchRow> {
  for (let after: string | undefined = ""; after !== undefined;) {
    const batch: NamedMatchRow[] = await namedMatches(db).where("id", ">", after).orderBy("id")
      .limit(MATCHES_PER_READ).execute();
    yield* batch;
    after = batch.at(-1)?.id;
  }
}

/**
 * Takes the player out of a batch of matches that have ended, and removes those that nobody is
 * left in. Returns whether there were any. The caller holds the player's lock.
 */
export async function leaveMatchBatch(trx: Db, playerId: string): Promise<boolean> {
  const batch = await trx.selectFrom("matches").select("id").where(isAnyOf(ROLES, playerId))
    .where("status", "not in", UNFINISHED).limit(MATCHES_PER_READ).execute();
  // In one order, since the other player may be leaving the same matches.
  for (const id of batch.map(({ id }) => id).sort()) {
    const without = (role: Role) => sql<string | null>`nullif(${sql.ref(role)}, ${playerId})`;
    await trx.updateTable("matches").where("id", "=", id).set({
      player0: without("player0"),
      player1: without("player1"),
      opponentId: without("opponentId"),
      key: null,
    }).execute();
    await trx.deleteFrom("matches").where("id", "=", id)
      .where("player0", "is", null).where("player1", "is", null).execute();
  }
  return batch.length > 0;
}
