import { isDeepStrictEqual } from "node:util";
import { applyInputs, outcomeOf, startRun } from "@/core/run.ts";
import { allMatches, countMatches } from "@/db/matches.ts";
import { updatePlayer } from "@/db/players.ts";
import { listRankedRuns } from "@/db/ranked_runs.ts";
import { allRuns, countRuns, findRun, readInputs, updateRun } from "@/db/runs.ts";
import type { RunRow } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { rankOnly, reviewBoardsOf } from "../boards/ranking.ts";
import { findMode } from "../games.ts";
import { endMatchesOf } from "../matches/leaving.ts";
import { faultOfMatch } from "../matches/verify.ts";
import { changeStanding } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { storedProgress } from "../runs/stored_state.ts";

/** A hidden run leaves the boards, where its player's next best takes its place. */
export async function setHidden(arcade: Arcade, runId: string, hidden: boolean): Promise<void> {
  const run = await findRun(arcade.db, runId);
  if (!run?.outcome) throw new Refusal("not_found", `There is no finished run "${runId}".`);
  await changeStanding(arcade, run.playerId, async (trx, { id, banned }) => {
    await updateRun(trx, runId, { hidden: Number(hidden) });
    const { rankedDay } = run;
    if (rankedDay && !banned) await reviewBoardsOf(trx, id, { ...run, rankedDay });
  });
}

/** A banned player can still play and save, but is on no board and in no lobby. */
export async function setBanned(arcade: Arcade, playerId: string, banned: boolean): Promise<void> {
  await changeStanding(arcade, playerId, async (trx) => {
    await updatePlayer(trx, playerId, { banned: Number(banned) });
    await rankOnly(trx, playerId, banned ? [] : await listRankedRuns(trx, playerId));
  });
  if (banned) await endMatchesOf(arcade, playerId, ["waiting"]);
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
