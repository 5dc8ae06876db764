import type { JSX } from "preact";
import type { Contest, RoundResult } from "@/schemas/contests.ts";
import type { Player } from "@/schemas/players.ts";
import { formatNumber } from "../ui/format.ts";
import type { RoundInfo } from "./rounds.ts";
import { formatCount } from "./words.ts";

/** More rounds than this leave the names no room. */
const MAX_ROUND_COLUMNS = 4;

export function Standings(
  { contest, rounds }: { contest: Contest; rounds: RoundInfo[] },
): JSX.Element {
  const { standings, unranked, memberCount, playingCount, status, final, you } = contest;
  const isOrganiser = contest.role === "organiser";
  const columns = rounds.length <= MAX_ROUND_COLUMNS ? rounds : [];
  const more = memberCount - standings.length - unranked.length;
  const name = ({ id, name }: Player): JSX.Element =>
    isOrganiser
      ? (
        <a class="link" href={`/contests/${contest.contest}/members/${id}`}>
          <bdi>{name}</bdi>
        </a>
      )
      : <bdi>{name}</bdi>;
  const score = ({ score, run }: RoundResult): JSX.Element | string =>
    isOrganiser || final
      ? <a class="link" href={`/replay/${run}`} title="Watch">{formatNumber(score)}</a>
      : formatNumber(score);

  return (
    <section class="card contest-standings">
      <h2>
        {status === "upcoming" ? "Who is here" : "Standings"}{" "}
        <small class="quiet">
          {formatCount(memberCount, "player")}
          {playingCount > 0 && !final && `, ${playingCount} playing now`}
        </small>
      </h2>
      {isOrganiser && (
        <p class="quiet">
          {memberCount === 0
            ? "Nobody yet. Open the big screen or send the link, and they will show up here."
            : "Pick a name to rename or remove someone, remove a run, or give a try back."}
        </p>
      )}
      {standings.length > 0 && (
        <table class="scores">
          <thead>
            <tr>
              <th scope="col">Place</th>
              <th scope="col">Name</th>
              {columns.map(({ gameTitle, modeTitle }, round) => (
                <th key={round} scope="col" class="number wide-only">
                  {gameTitle} <small>{modeTitle}</small>
                </th>
              ))}
              <th scope="col" class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player, rank, points, rounds: results }) => (
              <tr key={player.id} aria-current={player.id === you?.player.id}>
                <td class="rank" data-rank={rank}>{rank}</td>
                <td class="grow">{name(player)}</td>
                {results.slice(0, columns.length).map((result, round) => (
                  <td key={round} class="number wide-only quiet">{result ? score(result) : "–"}</td>
                ))}
                <td class="number">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {unranked.length > 0 && status !== "upcoming" && <h3>No score{final ? "" : " yet"}</h3>}
      {unranked.length > 0 && (
        <ul class="name-tags">
          {unranked.map((player) => <li key={player.id}>{name(player)}</li>)}
        </ul>
      )}
      {more > 0 && <p class="quiet">and {more} more</p>}
    </section>
  );
}
