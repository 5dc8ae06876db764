import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("runs")
    .addColumn("stateVersion", "integer", (column) => column.notNull().defaultTo(1)).execute();
}
