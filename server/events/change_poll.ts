import { Repeater } from "../repeater.ts";

const POLL_MS = 50;

/** A write is stamped before it commits, and by another machine's clock, so polls overlap. */
const OVERLAP_MS = 1000;

/** Now and then a poll looks much further back, for a write that was slower than that. */
const LONG_OVERLAP = { ms: 30_000, everyPolls: 100 };

/**
 * Learns of other instances' writes: one query for all of a feed's listeners, and none while it has
 * no listener. `readSince` meets most changes more than once.
 */
export function changePoll(
  now: () => number,
  hasListeners: () => boolean,
  readSince: (time: number) => Promise<void>,
): Repeater {
  let polledAt: number | undefined;
  let polls = 0;
  return new Repeater(POLL_MS, async () => {
    const began = now();
    const overlapMs = ++polls % LONG_OVERLAP.everyPolls === 0 ? LONG_OVERLAP.ms : OVERLAP_MS;
    await readSince((polledAt ??= began) - overlapMs);
    polledAt = hasListeners() ? began : undefined;
    return hasListeners();
  });
}
