// Every act of the host sets some fields of a player or a run, and is logged with what they were.
// So one undo serves for all: it sets them back.

import { insertAction, insertChange } from "@/db/admin_log.ts";
import type { AdminActionRow } from "@/db/moderation_tables.ts";
import { type StoredPlayer, updatePlayer } from "@/db/players.ts";
import { listRankedRuns } from "@/db/ranked_runs.ts";
import { areAllDismissed, markReports } from "@/db/reports.ts";
import { findRun, updateRun } from "@/db/runs.ts";
import type { Db } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { rankOnly, reviewBoardsOf } from "../boards/ranking.ts";
import { endMatchesOf } from "../matches/leaving.ts";
import { changeStanding } from "../players/players.ts";
import { Refusal } from "../refusal.ts";

export type Fields = Partial<
  Pick<StoredPlayer, "name" | "nameLocked" | "banned" | "deleteAt" | "bot"> & {
    hidden: number;
    /** Of the reports about the run, or else about the player's name. */
    dismissed: number;
  }
>;

export interface Change {
  playerId: string;
  runId?: string;
  set: Fields;
  /** Nothing changes unless the fields are these. */
  onlyIf?: Fields;
}

/** Makes the change and logs it, all or nothing. Returns whether there was anything to change. */
export async function applyChange(
  arcade: Arcade,
  action: AdminActionRow,
  { playerId, runId, set, onlyIf = {} }: Change,
): Promise<boolean> {
  const changed = await changeStanding(arcade, playerId, async (trx, player) => {
    if (player.deleteAt !== null && player.deleteAt <= arcade.now()) {
      throw new Refusal("not_found", "It is too late: that player is being deleted for good.");
    }
    const current = await readFields(trx, player, runId);
    if (!current || !holds(current, onlyIf) || holds(current, set)) return false;
    await writeFields(trx, player, runId, set);
    await insertAction(trx, action);
    await insertChange(trx, {
      actionId: action.id,
      playerId,
      runId: runId ?? "",
      before: JSON.stringify(current, Object.keys(set)),
      after: JSON.stringify(set),
    });
    return true;
  });
  if (set.banned) await endMatchesOf(arcade, playerId, ["waiting"]);
  return changed;
}

function holds(current: Fields, wanted: Fields): boolean {
  return Object.entries(wanted).every(([name, value]) => current[name as keyof Fields] === value);
}

/** Nothing if the run has been removed. */
async function readFields(
  trx: Db,
  player: StoredPlayer,
  runId: string | undefined,
): Promise<Fields | undefined> {
  const row = runId ? await findRun(trx, runId) : player;
  const subject = { playerId: player.id, subject: runId ?? player.name };
  return row && { ...row, dismissed: Number(await areAllDismissed(trx, subject)) };
}

async function writeFields(
  trx: Db,
  player: StoredPlayer,
  runId: string | undefined,
  { dismissed, hidden, ...ofPlayer }: Fields,
): Promise<void> {
  const { id, name, banned } = player;
  if (dismissed !== undefined) {
    await markReports(trx, { playerId: id, subject: runId ?? name }, dismissed);
  } else if (runId) {
    await updateRun(trx, runId, { hidden });
    const run = await findRun(trx, runId);
    if (run?.rankedDay && !banned) {
      await reviewBoardsOf(trx, player, { ...run, rankedDay: run.rankedDay });
    }
  } else {
    await updatePlayer(trx, id, ofPlayer);
    if (ofPlayer.banned === undefined && ofPlayer.bot === undefined) return;
    const changed = { ...player, ...ofPlayer };
    await rankOnly(trx, changed, changed.banned ? [] : await listRankedRuns(trx, id));
  }
}
