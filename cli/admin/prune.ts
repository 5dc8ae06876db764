import { shrinksInUse } from "@/db/free_space.ts";
import { listPrunable, type PrunableShare } from "@/db/removal.ts";
import { logAction, operator } from "@/server/admin/log.ts";
import type { Arcade } from "@/server/arcade.ts";
import { pruneRuns } from "@/server/players/deletion.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const PLAYERS_SHOWN = 10;

/** Says what is old and on no board, and with `--yes` removes it. */
export async function prune(arcade: Arcade, days: string, ...flags: string[]): Promise<string> {
  if (!/^\d{1,5}$/.test(days)) throw new Error(`<days> must be a whole number, not "${days}".`);
  const only = { before: arcade.now() - Number(days) * DAY_MS, saves: flags.includes("--saves") };
  const shares = await listPrunable(arcade.db, only);
  if (shares.length === 0) return "There is nothing to remove.";

  const confirmed = flags.includes("--yes");
  console.log(`${confirmed ? "Removing" : "This would remove"} ${amountOf(shares)}. The most:`);
  for (const share of shares.slice(0, PLAYERS_SHOWN)) {
    console.log(`  ${share.id}  ${amountOf([share])}  ${share.name}`);
  }
  if (!confirmed) return "Nothing was removed. Add --yes to go ahead.";
  await pruneRuns(arcade, shares.map(({ id }) => id), only);
  await logAction(arcade, operator(), "prune", amountOf(shares));
  return `The runs are removed. ${await describeSpace(arcade)}`;
}

/** What has become of the space that a deletion freed. */
export async function describeSpace({ db }: Arcade): Promise<string> {
  return await shrinksInUse(db)
    ? "The space is given back."
    : 'New runs will reuse the space, or "admin compact" gives it back.';
}

function amountOf(shares: PrunableShare[]): string {
  const runs = shares.reduce((sum, share) => sum + share.runs, 0);
  const bytes = shares.reduce((sum, share) => sum + share.bytes, 0);
  return `${runs} ${runs === 1 ? "run" : "runs"} (${(bytes / 1e6).toFixed(1)} MB)`;
}
