import { isDeepStrictEqual } from "node:util";
import { applyInputs, outcomeOf, startRun } from "@/core/run.ts";
import { readInputs } from "@/db/logs.ts";
import { allMatches, countMatches } from "@/db/matches.ts";
import { allRuns, countRuns, findRun } from "@/db/runs.ts";
import type { RunRow } from "@/db/tables.ts";
import { operator } from "../admin/log.ts";
import { carryOut } from "../admin/orders.ts";
import type { Arcade } from "../arcade.ts";
import { findMode } from "../games.ts";
import { faultOfMatch } from "../matches/verify.ts";
import { storedProgress } from "../runs/stored_state.ts";

/** A hidden run leaves the boards, where its player's next best takes its place. */
export async function setHidden(arcade: Arcade, run: string, hidden: boolean): Promise<void> {
  await carryOut(arcade, operator(), { action: hidden ? "hide" : "unhide", run });
}

/** A banned player can still play and save, but is on no board and in no lobby. */
export async function setBanned(arcade: Arcade, player: string, banned: boolean): Promise<void> {
  await carryOut(arcade, operator(), { action: banned ? "ban" : "unban", player });
}

export interface LogCheck {
  id: string;
  /** Null if the log leads to what is stored. */
  fault: string | null;
  total: number;
}

/** Plays every stored run again from its seed. Changes nothing. */
export async function* verifyAllRuns(arcade: Arcade): AsyncGenerator<LogCheck> {
  const total = await countRuns(arcade.db);
  for await (const run of allRuns(arcade.db)) {
    const inputs = await readInputs(arcade.db, run.id, 0, run.inputCount);
    const fault = faultOf(run, inputs);
    // A run that was deleted since its batch was read has no log to check.
    if (!fault || await findRun(arcade.db, run.id)) yield { id: run.id, fault, total };
  }
}

/** Likewise for every stored match. */
export async function* verifyAllMatches(arcade: Arcade): AsyncGenerator<LogCheck> {
  const total = await countMatches(arcade.db);
  for await (const row of allMatches(arcade.db)) {
    yield { id: row.id, fault: faultOfMatch(row), total };
  }
}

function faultOf(run: RunRow, inputs: number[][]): string | null {
  try {
    const { rules } = findMode(run.game, run.mode);
    const progress = startRun(rules, run.seed, JSON.parse(run.options));
    applyInputs(rules, progress, inputs);
    const replayed = {
      ...storedProgress(rules, progress, inputs.length, run.savedAt),
      outcome: outcomeOf(rules, progress),
    };
    for (const field of ["inputCount", "outcome", "score", "steps", "playMs"] as const) {
      if (replayed[field] === run[field]) continue;
      return `${field} is stored as ${run[field]}, but the log gives ${replayed[field]}`;
    }
    if (replayed.stateVersion !== run.stateVersion) return null;
    const same = isDeepStrictEqual(JSON.parse(replayed.state), JSON.parse(run.state));
    return same ? null : "the stored state is not what the log gives";
  } catch (error) {
    return `${error}`;
  }
}
