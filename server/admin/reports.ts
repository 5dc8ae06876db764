// Players report a name or a run, and the host reads what is still open.

import { isoTime } from "@/core/calendar.ts";
import { findPlayer } from "@/db/players.ts";
import * as reports from "@/db/reports.ts";
import type { Reported } from "@/schemas/admin.ts";
import type { Player } from "@/schemas/players.ts";
import { type Reason, REASONS_FOR, type ReportQuery } from "@/schemas/reports.ts";
import type { Arcade } from "../arcade.ts";
import { changePlayer } from "../players/players.ts";
import { readPlayer } from "../players/profiles.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { findFinishedRun } from "../runs/audience.ts";
import { findModeratedRun, ROWS_SHOWN } from "./lookup.ts";

export type Target = Pick<Reported, "player" | "run">;

/** Only what anyone can see can be reported. */
export async function findTarget(arcade: Arcade, { player, run }: ReportQuery): Promise<Target> {
  if (run) {
    const { owner } = await findFinishedRun(arcade, run, undefined);
    return { player: owner, run: await findModeratedRun(arcade, run) };
  }
  if (player) return { player: await readPlayer(arcade, player) };
  throw new Refusal("not_found", "To report a name or a run, use the link on its page.");
}

function subjectOf({ player, run }: Target): reports.Subject {
  return { playerId: player.id, subject: run?.id ?? player.name };
}

export function hasReported(arcade: Arcade, reporter: Player, target: Target): Promise<boolean> {
  return reports.hasReported(arcade.db, reporter.id, subjectOf(target));
}

export function readReason({ run }: Target, given: string): Reason {
  const reason = REASONS_FOR[run ? "run" : "name"].find((known) => known === given);
  if (!reason) throw new Refusal("invalid_request", "Choose one of the page's reasons.");
  return reason;
}

export async function report(
  arcade: Arcade,
  reporter: Player,
  target: Target,
  reason: Reason,
): Promise<void> {
  if (reporter.id === target.player.id || await hasReported(arcade, reporter, target)) return;
  await arcade.limits?.spend("report", reporter.id);
  const runId = target.run?.id ?? null;
  const row = { ...subjectOf(target), reporterId: reporter.id, runId, reason, dismissed: 0 };
  await changePlayer(
    arcade,
    target.player.id,
    (trx) => reports.insertReport(trx, { ...row, at: arcade.now() }),
  );
}

/** The most reported first. */
export async function listReported(arcade: Arcade): Promise<{ shown: Reported[]; total: number }> {
  const counts = await reports.countOpenReports(arcade.db);
  const subjects = [...Map.groupBy(counts, (row) => `${row.playerId} ${row.subject}`).values()]
    .map((rows) => ({
      rows: rows.sort((a, b) => b.count - a.count),
      count: rows.reduce((sum, row) => sum + row.count, 0),
      at: Math.max(...rows.map(({ at }) => at)),
    })).sort((a, b) => b.count - a.count || b.at - a.at);
  const shown: Reported[] = [];
  for (const { rows, count, at } of subjects.slice(0, ROWS_SHOWN)) {
    const [{ playerId, runId }] = rows;
    const player = await findPlayer(arcade.db, playerId);
    if (!player) continue;
    shown.push({
      player: toPlayer(playerId, player),
      run: runId ? await findModeratedRun(arcade, runId) : undefined,
      reasons: rows.map(({ reason, count }) => ({ reason: reason as Reason, count })),
      count,
      latestAt: isoTime(at),
    });
  }
  return { shown, total: subjects.length };
}
