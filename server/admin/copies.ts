// Finds runs whose log equals an earlier one's on the same seed. Logs are compared when the host
// asks, so finishing a run pays nothing for it, and runs of any age count.

import { hash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { sameNumbers, unpack } from "@/core/run.ts";
import { transaction } from "@/db/database.ts";
import * as hashes from "@/db/log_hashes.ts";
import { readInputs } from "@/db/logs.ts";
import type { CopiedRun } from "@/schemas/admin.ts";
import type { Arcade } from "../arcade.ts";
import { findMode } from "../games.ts";
import { toModeratedRun } from "./lookup.ts";

/** How much one request compares. The next goes on from there. */
const SHARE = { runs: 2000, ms: 2000 };
const GROUPS_SHOWN = 30;
const EXAMPLES_SHOWN = 3;

export interface Copies {
  groups: CopiedRun[];
  /** False if there are runs left to compare. */
  complete: boolean;
}

export async function findCopies(arcade: Arcade): Promise<Copies> {
  const complete = await hashSomeLogs(arcade);
  const groups: CopiedRun[] = [];
  for (const { hash: log, ...counts } of await hashes.listCopiedHashes(arcade.db, GROUPS_SHOWN)) {
    const [earliest, ...later] = await hashes.listRunsWithHash(arcade.db, log);
    if (!earliest) continue;
    const [first, ...examples] = [earliest, ...later.filter((run) => !run.hidden)]
      .slice(0, 1 + EXAMPLES_SHOWN).map((run) => toModeratedRun(run, arcade.now()));
    groups.push({ log, first, examples, ...counts });
  }
  return { groups, complete };
}

/** Returns whether none are left. */
async function hashSomeLogs({ db }: Arcade): Promise<boolean> {
  const runs = await hashes.listUnhashedRuns(db, SHARE.runs + 1);
  const deadline = performance.now() + SHARE.ms;
  const found: { runId: string; hash: string }[] = [];
  for (const run of runs.slice(0, SHARE.runs)) {
    if (performance.now() > deadline) break;
    const inputs = await readInputs(db, run.id, 0, run.inputCount, run.firstBlock);
    found.push({ runId: run.id, hash: hashLog(run, inputs) });
    await setImmediate();
  }
  if (found.length > 0) await transaction(db, (trx) => hashes.insertHashes(trx, found));
  return found.length === runs.length;
}

/**
 * Hashes each change of move with the step at which it came. So neither how a held move was cut
 * into inputs matters, nor how far the last one was held past the end.
 */
function hashLog(run: hashes.UnhashedRun, inputs: number[][]): string {
  const { game, mode, options, seed } = run;
  const { rules } = findMode(game, mode);
  const changes: number[][] = [];
  let step = 0;
  for (const input of inputs) {
    const { move, steps } = unpack(rules, input);
    const last = changes.at(-1);
    if (!last || !sameNumbers(last.slice(1), move)) changes.push([step, ...move]);
    step += steps;
  }
  return hash("sha256", JSON.stringify([game, mode, options, seed, run.steps, changes]));
}
