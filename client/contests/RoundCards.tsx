import type { JSX } from "preact";
import type { Contest } from "@/schemas/contests.ts";
import { formatNumber } from "../ui/format.ts";
import { canPlay, nextRound, resultOf, type RoundInfo, roundLeader, roundTitle } from "./rounds.ts";
import { describeTries, describeTriesLeft, formatPlace } from "./words.ts";

interface Props {
  contest: Contest;
  rounds: RoundInfo[];
}

export function RoundCards({ contest, rounds }: Props): JSX.Element {
  return (
    <ol class="rounds" id="rounds" aria-label="Rounds">
      {rounds.map((info, round) => (
        <RoundCard key={round} contest={contest} info={info} round={round} />
      ))}
    </ol>
  );
}

function RoundCard(
  { contest, info, round }: { contest: Contest; info: RoundInfo; round: number },
): JSX.Element {
  const { you, status, final } = contest;
  const own = you?.rounds[round];
  const best = you && resultOf(contest, you.player.id, round);
  const winner = final && roundLeader(contest, round);
  const isNext = round === nextRound(contest);
  const which = <span class="unseen">{roundTitle(info)}</span>;
  const tries = own ? describeTriesLeft(own.triesLeft) : describeTries(contest.tries);
  return (
    <li style={`--accent:${info.accent}`} data-next={isNext}>
      <img src={`/pictures/${info.game}.webp`} alt="" width="960" height="600" />
      <div class="grow">
        <h2>
          {info.gameTitle} <small class="quiet">{info.modeTitle}</small>
        </h2>
        {own?.run && !final && <p>A try is under way</p>}
        {status !== "finished" && <p class="quiet">{tries}</p>}
        {winner && (
          <p>
            <a class="link" href={`/replay/${winner.run}`}>Watch the winner{which}</a>{" "}
            <bdi>{winner.player.name}</bdi>, {formatNumber(winner.score)}
          </p>
        )}
        {best && (
          <p>
            <a class="link" href={`/replay/${best.run}`}>Your best{which}</a>{" "}
            {formatNumber(best.score)}, {formatPlace(best.rank)}
          </p>
        )}
      </div>
      {canPlay(contest, round) && (
        <a
          class={isNext ? "button primary" : "button"}
          href={`/play/${info.game}?mode=${info.mode}&contest=${contest.contest}`}
        >
          {own?.run ? "Continue" : own?.triesSpent ? "Try again" : "Play"}
          {which}
        </a>
      )}
    </li>
  );
}
