import { copyDatabase } from "@/db/copy.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { Postgres } from "@/tests/support/postgres.ts";

let postgres: Postgres | undefined;

/** With BENCH_POSTGRES=1, the server that benchmarks use in place of SQLite. */
export async function postgresToMeasure(): Promise<Postgres | undefined> {
  if (Deno.env.get("BENCH_POSTGRES")) postgres ??= await Postgres.create({ durable: true });
  return postgres;
}

/** An instance with the data of `local`: on its SQLite file, or on a copy in PostgreSQL. */
export async function siteToMeasure(local: TestArcade): Promise<TestArcade> {
  const url = await (await postgresToMeasure())?.newDatabase();
  if (!url) return local.twin({ RATE_LIMIT: "off" });
  await copyDatabase(local.arcade.settings.databaseUrl, url);
  return TestArcade.open({ DATABASE_URL: url, RATE_LIMIT: "off" });
}
