import { isoTime } from "@/core/calendar.ts";
import { listChangesTo } from "@/db/admin_log.ts";
import { listReportsBy } from "@/db/reports.ts";
import type { Db } from "@/db/tables.ts";
import type { ModerationData } from "@/schemas/reports.ts";

/** Reports about the player belong to those who made them, so nothing here tells of those. */
export async function exportModeration(db: Db, playerId: string): Promise<ModerationData> {
  const changes = (await listChangesTo(db, playerId)).filter(({ kind }) => kind !== "dismiss");
  return {
    reportsMade: (await listReportsBy(db, playerId)).map(({ playerId, runId, reason, at }) => (
      { player: playerId, run: runId, reason, at: isoTime(at) }
    )),
    hostChanges: changes.map(({ kind, undoOf, runId, before, after, at }) => ({
      action: undoOf ? "undo" : kind,
      run: runId || null,
      before: JSON.parse(before),
      after: JSON.parse(after),
      at: isoTime(at),
    })),
  };
}
