import { dailyClosesAt, dailyIsOpen, isoTime } from "@/core/calendar.ts";
import type { ReplayLink } from "@/schemas/players.ts";

/** Every list of runs links to their replays through this. `day` is a daily run's. */
export function replayLink(run: string, day: string | null, now: number): ReplayLink {
  const replayUrl = `/replay/${run}`;
  if (day === null || !dailyIsOpen(day, now)) return { replayUrl };
  return { replayUrl, sealedUntil: isoTime(dailyClosesAt(day)) };
}
