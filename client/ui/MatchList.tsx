import type { ComponentChildren, JSX } from "preact";
import type { GameInfo } from "@/core/listing.ts";
import { otherSeat, type Seat, SEATS } from "@/core/versus.ts";
import type { MatchSummary, SeatView } from "@/schemas/matches.ts";
import { Age } from "./Age.tsx";
import { describeTerms } from "./match_terms.ts";
import { describeRating, describeRatingChange } from "./match_words.ts";
import { BotLabel } from "./PlayerName.tsx";

interface Props {
  games: GameInfo[];
  matches: MatchSummary[];
  /** The viewer's id. */
  you?: string;
  /** The player from whose side the matches are told. Defaults to the viewer. */
  subject?: string;
}

export function seatOf({ seats }: MatchSummary, playerId?: string): Seat | undefined {
  return SEATS.find((seat) => playerId !== undefined && seats[seat]?.player?.id === playerId);
}

/** Whether it is this player's move, or an invitation to them. */
export function waitsFor(match: MatchSummary, playerId?: string): boolean {
  if (playerId === undefined) return false;
  if (match.status === "waiting") return match.opponent?.id === playerId;
  return match.status === "playing" && match.toMove === seatOf(match, playerId);
}

/** Each row is a link to its match. */
export function MatchList({ games, matches, you, subject = you }: Props): JSX.Element {
  return (
    <ul class="matches">
      {matches.map((match) => {
        const game = games.find(({ id }) => id === match.game);
        const seat = seatOf(match, subject);
        return game && (
          <li key={match.match} style={`--accent:${game.accent}`}>
            <a href={`/match/${match.match}`}>
              <img src={`/pictures/${game.id}.webp`} alt="" width="960" height="600" />
              <span class="grow">
                <strong>{describePlayers(match, seat, you)}</strong>
                <small class="quiet">
                  <b>{game.title}</b> · {describeTerms(game, match)}
                  {match.status === "playing" && (
                    <span class="wide-only">{` · ${match.summary}`}</span>
                  )}
                  {match.result && (
                    <>
                      {" · "}
                      <Age time={match.createdAt} />
                    </>
                  )}
                </small>
              </span>
              {match.result
                ? <Result match={match} seat={seat ?? 0} />
                : (
                  <span class={waitsFor(match, you) ? "next-step urgent" : "next-step"}>
                    {nextStep(match, you)}
                  </span>
                )}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function describePlayers(match: MatchSummary, seat?: Seat, you?: string): ComponentChildren {
  const { seats, opponent, status } = match;
  if (status !== "waiting") {
    if (seat !== undefined) {
      return (
        <>
          Against <SeatName seat={seats[otherSeat(seat)]} />
        </>
      );
    }
    return (
      <>
        <SeatName seat={seats[0]} /> <span class="quiet">v</span> <SeatName seat={seats[1]} />
      </>
    );
  }
  if (seat !== undefined) {
    return opponent
      ? (
        <>
          You invited <bdi>{opponent.name}</bdi>
          <BotLabel player={opponent} />
        </>
      )
      : "Your invitation";
  }
  return (
    <>
      <SeatName seat={seats[0] ?? seats[1]} />
      {waitsFor(match, you) && " invites you"}
    </>
  );
}

function SeatName({ seat }: { seat: SeatView | null }): JSX.Element {
  if (!seat?.player) return <>a former player</>;
  const { player, rating, provisional } = seat;
  return (
    <>
      <bdi>{player.name}</bdi>
      <BotLabel player={player} />
      {rating !== null && <span class="quiet">{` ${describeRating(rating, provisional)}`}</span>}
    </>
  );
}

function nextStep(match: MatchSummary, you?: string): string {
  const seated = seatOf(match, you) !== undefined;
  if (match.status === "waiting") return seated ? "Waiting" : "Join";
  if (!seated) return "Watch";
  return waitsFor(match, you) ? "Your move" : "Their move";
}

function Result({ match, seat }: { match: MatchSummary; seat: Seat }): JSX.Element {
  const winner = match.result?.winner ?? null;
  const result = winner === null ? "Drawn" : winner === seat ? "Won" : "Lost";
  const change = match.seats[seat]?.ratingChange ?? null;
  return (
    <span class="match-result" data-result={result}>
      {result}
      {change !== null && ` ${describeRatingChange(change)}`}
    </span>
  );
}
