import type { Clock } from "@/schemas/matches.ts";

/** Never spent on thought: it pays for the network, a reconnection and a busy machine. */
const RESERVE_MS = 2000;
/** What a move may spend of the time that is left, and of the increment that follows it. */
const SHARE = { ofClock: 1 / 20, ofIncrement: 3 / 4 };
/** The protocol takes 0 to mean "at once", but not every engine does. */
const LEAST_MS = 10;

/** How long to think with `leftMs` on the clock, which is null if there is none. */
export function budgetMs(clock: Clock | null, leftMs: number | null, mostMs: number): number {
  if (leftMs === null) return mostMs;
  const spareMs = leftMs - RESERVE_MS;
  const incrementMs = clock && "increment" in clock ? clock.increment * 1000 : 0;
  const shareMs = spareMs * SHARE.ofClock + incrementMs * SHARE.ofIncrement;
  return Math.max(LEAST_MS, Math.floor(Math.min(mostMs, shareMs, spareMs / 2)));
}
