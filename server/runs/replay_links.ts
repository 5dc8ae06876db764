import type { ReplayLink } from "@/schemas/players.ts";
import { dailyClosesAt, dailyIsOpen, isoTime } from "../calendar.ts";

/** Every list of runs links to their replays through this. `day` is a daily run's. */
export function replayLink(run: string, day: string | null, now: number): ReplayLink {
  const replayUrl = `/replay/${run}`;
  if (day === null || !dailyIsOpen(day, now)) return { replayUrl };
  return { replayUrl, sealedUntil: isoTime(dailyClosesAt(day)) };
}
