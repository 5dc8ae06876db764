import type { JSX } from "preact";
import { useTick } from "../live/use_tick.ts";
import { formatTimeLeft } from "./moments.ts";
import type { LiveContest } from "./use_contest.ts";

/** A start that is further off is only the latest: the organiser will most likely not wait. */
const COUNTED_START_MS = 3_600_000;
const URGENT_MS = 60_000;

/** Where the contest stands in time, in a word and a figure. */
export function Countdown({ contest, lost, serverNow }: LiveContest): JSX.Element {
  const { status, final, startsAt, endsAt, finalBy } = contest;
  useTick(final ? 0 : 250);
  const [label, until] = {
    upcoming: ["Starts in", startsAt],
    open: ["Time left", endsAt],
    finished: ["Last tries", finalBy],
  }[status];
  const leftMs = Date.parse(until) - serverNow();
  const waiting = status === "upcoming" && leftMs > COUNTED_START_MS;
  const [word, figure] = final
    ? ["Result", "Final"]
    : waiting
    ? ["Not started", "Get ready"]
    : [label, formatTimeLeft(leftMs)];
  return (
    <p class="contest-clock" role="timer" data-urgent={lost || (!final && leftMs < URGENT_MS)}>
      <small>{lost ? "Reconnecting…" : word}</small> <strong>{figure}</strong>
    </p>
  );
}
