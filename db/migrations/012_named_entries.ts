// An entry holds its player's name, so that a page of a board is one stretch of one table.

import { type Kysely, sql } from "kysely";
import { isSqlite } from "../dialect.ts";

const RENAME = 'update "entries" set "name" = new."name" where "playerId" = new."id";';
const TRIGGER = 'create trigger "renameEntries" after update of "name" on "players" for each row';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("entries")
    .addColumn("name", "text", (column) => column.notNull().defaultTo("")).execute();
  const statements = isSqlite(db) ? [`${TRIGGER} begin ${RENAME} end`] : [
    `create function "renameEntries"() returns trigger language plpgsql
      as $$ begin ${RENAME} return null; end $$`,
    `${TRIGGER} execute function "renameEntries"()`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await sql`update "entries" set "name" = (select "name" from "players" where "id" = "playerId")`
    .execute(db);
}
