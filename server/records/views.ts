import { isoTime, periodStart } from "@/core/calendar.ts";
import type { NamedRecord } from "@/db/records.ts";
import type { RecordEvent } from "@/schemas/records.ts";
import { boardTitle } from "../board_title.ts";
import { toPlayer, whoOf } from "../players/views.ts";
import { replayLink } from "../runs/replay_links.ts";

export function toRecordEvent(record: NamedRecord, origin: string, now: number): RecordEvent {
  const { game, mode, period, runId, rank, score } = record;
  const [date, who] = [periodStart(period, record.rankedDay), whoOf(record)];
  const link = replayLink(runId, record.day, now);
  const board = new URLSearchParams({ game, mode, period, ...date && { date }, who });
  return {
    ...{ game, mode, period, date, who },
    title: boardTitle(record),
    url: `${origin}/leaderboard?${board}`,
    entry: {
      rank,
      player: toPlayer(record.playerId, record),
      score,
      run: runId,
      ...link,
      replayUrl: origin + link.replayUrl,
      finishedAt: isoTime(record.savedAt),
      url: `${origin}/run/${runId}`,
    },
  };
}
