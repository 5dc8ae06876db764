import { sql } from "kysely";
import { isSqlite } from "./dialect.ts";
import { gathered } from "./gathered.ts";
import { type MatchNames, nameColumns } from "./matches.ts";
import { prepared } from "./prepared.ts";
import type { Db, MatchRow } from "./tables.ts";

/** The columns that change while the status does not, with their types on PostgreSQL. */
const ADVANCED = {
  version: "integer",
  changedAt: "bigint",
  deadline: "bigint",
  progress: "text",
  inputs: "text",
  state: "text",
  stateVersion: "integer",
} as const;

const SENT = { ...ADVANCED, id: "text", tokenHash: "text" } as const;

/** A match's next version, and a token that the change depends on. */
export type MatchAdvance =
  & Pick<MatchRow, "id" | keyof typeof ADVANCED>
  & { tokenHash: string | null };

const COLUMNS = Object.keys(ADVANCED) as (keyof typeof ADVANCED)[];
const FIELDS = Object.keys(SENT) as (keyof MatchAdvance)[];

function nextVersion(db: Db, args: MatchAdvance) {
  return db.updateTable("matches")
    .set(Object.fromEntries(COLUMNS.map((name) => [name, args[name]])))
    .where("id", "=", args.id).where("version", "=", sql<number>`${args.version} - 1`)
    .returning(nameColumns(db));
}

const updateMatch = prepared(nextVersion);

const updateMatchByToken = prepared((db, args: MatchAdvance) =>
  nextVersion(db, args).where((eb) =>
    eb.exists(db.selectFrom("tokens").select("hash").where("hash", "=", args.tokenHash))
  )
);

/**
 * Writes a match's next version and returns its names, unless another write came first, or the
 * change names a token that no longer exists.
 */
export async function advanceMatch(db: Db, match: MatchAdvance): Promise<MatchNames | undefined> {
  return (await (match.tokenHash === null ? updateMatch : updateMatchByToken)(db, match))[0];
}

// It passes over a match that someone has locked, so it never waits and cannot deadlock. `place`
// numbers the advances from 1.
const advanceTogether = gathered(async (db, advances: MatchAdvance[]) => {
  const arrays = FIELDS.map((name) =>
    sql`${advances.map((advance) => advance[name])}::${sql.raw(SENT[name])}[]`
  );
  const { rows } = await sql<MatchNames & { place: number }>`
    update "matches" set ${sql.raw(`${COLUMNS.map((name) => `"${name}" = "sent"."${name}"`)}`)}
    from unnest(${sql.join(arrays)}) with ordinality
      as "sent" (${sql.raw(`${FIELDS.map((name) => `"${name}"`)}`)}, "place"),
    lateral (
      select "id" from "matches" where "id" = "sent"."id" and "version" = "sent"."version" - 1
        and ("tokenHash" is null or (select true from "tokens" where "hash" = "tokenHash"))
      for no key update skip locked
    ) as "free"
    where "matches"."id" = "free"."id" returning "place", ${sql.join(nameColumns(db))}`.execute(db);
  const written = new Map(rows.map(({ place, ...names }) => [place, names]));
  return advances.map((_, index) => written.get(index + 1));
});

/**
 * Where each statement is a round trip, commits the advances that arrive together in a single one.
 * Returns nothing if this one was not written, which leaves it to `advanceMatch`.
 */
export async function advanceMatchWithOthers(
  db: Db,
  match: MatchAdvance,
): Promise<MatchNames | undefined> {
  return isSqlite(db) ? undefined : await advanceTogether(db, match);
}
