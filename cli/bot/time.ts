import type { Clock } from "@/schemas/matches.ts";

/** Never spent on thought: it pays for a reconnection, and for each move's way there and back. */
const RESERVE = { ms: 2000, msPerMove: 100 };
/** What a move may spend of the time that is left, and of the increment that follows it. */
const SHARE = { ofClock: 1 / 20, ofIncrement: 3 / 4 };
/** The protocol takes 0 to mean "at once", but not every engine does. */
const LEAST_MS = 10;

export interface TimeLeft {
  clock: Clock | null;
  /** Null without a clock. */
  leftMs: number | null;
  /** The most moves that this seat may yet have to make. */
  moves: number;
}

/** How long to think, so that the clock would last even until the board is full. */
export function budgetMs({ clock, leftMs, moves }: TimeLeft, mostMs: number): number {
  if (leftMs === null) return mostMs;
  const incrementMs = clock && "increment" in clock ? clock.increment * 1000 : 0;
  const spareMs = leftMs - RESERVE.ms - moves * Math.max(0, RESERVE.msPerMove - incrementMs);
  const shareMs = spareMs * SHARE.ofClock + incrementMs * SHARE.ofIncrement;
  return Math.max(LEAST_MS, Math.floor(Math.min(mostMs, shareMs, spareMs / 2)));
}
