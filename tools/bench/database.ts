import { copyDatabase } from "@/db/copy.ts";
import { TestArcade } from "@/tests/support/arcade.ts";
import { Postgres } from "@/tests/support/postgres.ts";

let postgres: Postgres | undefined;

/** An instance with the data of `local`: on its SQLite file, or with BENCH_POSTGRES=1 on a copy. */
export async function siteToMeasure(local: TestArcade): Promise<TestArcade> {
  if (!Deno.env.get("BENCH_POSTGRES")) return local.twin({ RATE_LIMIT: "off" });
  postgres ??= await Postgres.create({ durable: true });
  const url = await postgres.newDatabase();
  await copyDatabase(local.arcade.settings.databaseUrl, url);
  return TestArcade.open({ DATABASE_URL: url, RATE_LIMIT: "off" });
}
