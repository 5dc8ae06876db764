import type { JSX } from "preact";
import type { Standing } from "@/schemas/contests.ts";
import { formatCount, formatPlace } from "./words.ts";

const STEPS = 3;
const NAMES_ON_A_STEP = 3;
const MAX_RUNNERS_UP = 6;

interface Step {
  rank: number;
  points: number;
  named: Standing[];
  more: number;
  /** So many share the win that there is no other step. */
  wide: boolean;
}

/** Equal points share a step, and leave the next one empty. */
function stepsOf(standings: Standing[]): Step[] {
  const ranks = new Set(standings.map(({ rank }) => rank).filter((rank) => rank <= STEPS));
  return [...ranks].map((rank) => {
    const sharing = standings.filter((standing) => standing.rank === rank);
    const wide = rank === 1 && sharing.length >= STEPS;
    const named = sharing.slice(0, NAMES_ON_A_STEP * (wide ? STEPS : 1));
    return { rank, points: sharing[0].points, named, more: sharing.length - named.length, wide };
  });
}

export function Podium({ standings }: { standings: Standing[] }): JSX.Element {
  if (standings.length === 0) return <p class="podium-empty quiet">Nobody set a score.</p>;
  return (
    <ol class="podium" aria-label="Podium">
      {stepsOf(standings).map(({ rank, points, named, more, wide }) => (
        <li key={rank} data-rank={rank} data-shared={named.length > 1} data-wide={wide}>
          {named.map(({ player }) => (
            <bdi key={player.id} style={`--letters:${longestWord(player.name)}`}>{player.name}</bdi>
          ))}
          {more > 0 && <small>and {more} more</small>}
          <p>
            <strong>{formatPlace(rank)}</strong> {formatCount(points, "point")}
          </p>
        </li>
      ))}
    </ol>
  );
}

/** The best of those whom the podium does not name. */
export function RunnersUp({ standings }: { standings: Standing[] }): JSX.Element {
  const named = stepsOf(standings).flatMap(({ named }) => named);
  const next = standings.filter((standing) => !named.includes(standing)).slice(0, MAX_RUNNERS_UP);
  return (
    <ol class="runners-up" aria-label="Runners-up">
      {next.map(({ player, rank, points }) => (
        <li key={player.id}>
          <b>{rank}</b>
          <bdi>{player.name}</bdi>
          <strong>{points}</strong>
        </li>
      ))}
    </ol>
  );
}

function longestWord(name: string): number {
  return Math.max(...name.split(/[ -]/).map(({ length }) => length));
}
