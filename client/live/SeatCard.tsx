import type { JSX } from "preact";
import { PHRASES } from "@/core/live.ts";
import type { Seat } from "@/core/versus.ts";
import type { SeatView } from "@/schemas/matches.ts";
import { describeRating, describeRatingChange } from "../ui/match_words.ts";
import { BotLabel } from "../ui/PlayerName.tsx";
import type { MatchBoard } from "./match_board.ts";
import type { MatchSync } from "./match_sync.ts";
import { formatClock, seatName } from "./status_words.ts";
import { useTick } from "./use_tick.ts";

const LOW_CLOCK_MS = 20_000;
const PHRASE_MS = 5000;

interface Props {
  sync: MatchSync;
  board: MatchBoard;
  seat: Seat;
  place: "near" | "far";
}

/** One player: who they are, whether they are here, their clock, and what they have just said. */
export function SeatCard({ sync, board, seat, place }: Props): JSX.Element {
  const match = sync.match.value;
  const { seats, said, clockRunning, toMove } = match;
  const taken = seats[seat];
  const speaking = said?.seat === seat && sync.serverNow - Date.parse(said.at) < PHRASE_MS;
  const running = clockRunning && toMove === seat;
  useTick(running || speaking ? 100 : 0);

  const clockMs = sync.clockMs(seat);
  const isYou = sync.seat.value === seat;
  const presence = isYou ? "you" : taken?.present ? "here" : "away";
  const notes = taken && [board.ui.rules.sideOf(board.state, seat), ratingOf(taken), presence];
  return (
    <section
      class="seat"
      data-place={place}
      data-to-move={board.toMove === seat}
      aria-label={isYou ? "You" : seatName(match, seat)}
    >
      <span class="presence" data-present={presence !== "away"} />
      <div class="grow">
        <h2>
          {taken?.player
            ? (
              <a href={`/players/${taken.player.id}`}>
                <bdi>{taken.player.name}</bdi>
                <BotLabel player={taken.player} />
              </a>
            )
            : taken
            ? seatName(match, seat)
            : "Open seat"}
        </h2>
        <p class="quiet">{notes?.filter(Boolean).join(" · ") ?? ""}</p>
      </div>
      {seats.some((one) => one?.wins) && (
        <span class="wins" title="Matches won">{formatWins(taken?.wins ?? 0)}</span>
      )}
      {clockMs !== null && (
        <span
          class="match-clock"
          role="timer"
          translate={false}
          data-running={running}
          data-low={clockMs < LOW_CLOCK_MS}
        >
          {formatClock(clockMs)}
        </span>
      )}
      <p class="said" role="status">{speaking ? PHRASES[said.phrase] : ""}</p>
    </section>
  );
}

function ratingOf({ rating, provisional, ratingChange }: SeatView): string {
  if (rating === null) return "";
  return `${describeRating(rating, provisional)} ${
    ratingChange === null ? "" : describeRatingChange(ratingChange)
  }`.trim();
}

function formatWins(wins: number): string {
  return `${wins}`.replace(/^0?\.5$|\.5$/, "½");
}
