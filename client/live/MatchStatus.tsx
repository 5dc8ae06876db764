import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { otherSeat } from "@/core/versus.ts";
import { Action } from "../ui/Action.tsx";
import type { Connection } from "./event_stream.ts";
import type { MatchBoard } from "./match_board.ts";
import type { MatchSync } from "./match_sync.ts";
import {
  describeFailure,
  describeStatus,
  formatClock,
  OFFER_WORDS,
  seatName,
} from "./status_words.ts";
import { useTick } from "./use_tick.ts";

const FAILURE_MS = 6000;
/** A deadline that is further off than this is not worth a countdown. */
const COUNTDOWN_MS = 5 * 60_000;

interface Props {
  sync: MatchSync;
  board: MatchBoard;
  connection: Connection;
}

/** Whose move it is or who has won, and under it whatever most needs the player's attention. */
export function MatchStatus({ sync, board, connection }: Props): JSX.Element {
  const [match, you, failure] = [sync.match.value, sync.seat.value, sync.failure.value];
  const [headline, cause] = describeStatus(match, you, board.toMove);
  useTick(match.status === "playing" ? 500 : 0);
  useEffect(() => {
    const timer = setTimeout(() => sync.failure.value = null, FAILURE_MS);
    return () => clearTimeout(timer);
  }, [failure]);

  const lost = connection === "lost";
  const news = lost
    ? { text: "Reconnecting…" }
    : failure
    ? { text: describeFailure(failure) }
    : newsOf(sync);
  const tone = board.isOwnTurn
    ? "turn"
    : match.result && you !== null && match.result.winner === you
    ? "won"
    : "";
  return (
    <div class="match-status" data-tone={tone} data-asking={Boolean(news?.answers)}>
      <div class="grow">
        <h2 aria-live="polite">{headline}</h2>
        <p class={news ? "news" : "quiet"}>{news?.text ?? cause}</p>
      </div>
      {news?.answers}
    </div>
  );
}

function newsOf(sync: MatchSync): { text: string; answers?: JSX.Element } | null {
  const [match, you] = [sync.match.value, sync.seat.value];
  const { offer, status, abortsAt, seats } = match;
  const until = (time: string): number => Math.max(0, Date.parse(time) - sync.serverNow);
  const countdown = (time: string): string => formatClock(until(time)).split(".")[0];

  if (offer && offer.seat === you) return { text: OFFER_WORDS[offer.kind].own };
  if (offer) {
    const text = `${seatName(match, offer.seat)} ${OFFER_WORDS[offer.kind].theirs}`;
    if (you === null) return { text };
    const answers = (
      <div key={offer.kind} class="answers">
        <Action primary run={() => sync.act({ action: offer.kind })}>Accept</Action>
        <Action run={() => sync.act({ action: "decline" })}>Decline</Action>
      </div>
    );
    return { text, answers };
  }
  if (status !== "playing") return null;
  if (abortsAt && until(abortsAt) < COUNTDOWN_MS) {
    return { text: `Called off in ${countdown(abortsAt)} without a first move.` };
  }
  const claimableAt = you === null ? null : seats[otherSeat(you)]?.claimableAt;
  if (you === null || !claimableAt || seats[otherSeat(you)]?.present) return null;
  const other = seatName(match, otherSeat(you));
  if (until(claimableAt) > 0) {
    return { text: `${other} is away. You can claim the win in ${countdown(claimableAt)}.` };
  }
  const answers = (
    <Action key="claim" primary run={() => sync.act({ action: "claim" })}>Claim the win</Action>
  );
  return { text: `${other} has left.`, answers };
}
