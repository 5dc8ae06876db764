import type { JSX } from "preact";
import type { Standing } from "@/schemas/contests.ts";
import { formatCount, formatPlace } from "./words.ts";

const PODIUM_RANKS = [1, 2, 3];
const NAMES_ON_A_STEP = 3;

/** Equal points share a step, and leave the next one empty. */
export function Podium({ standings }: { standings: Standing[] }): JSX.Element {
  if (standings.length === 0) return <p class="podium-empty quiet">Nobody set a score.</p>;
  return (
    <ol class="podium" aria-label="Podium">
      {PODIUM_RANKS.map((place) => {
        const sharing = standings.filter(({ rank }) => rank === place);
        const more = sharing.length - NAMES_ON_A_STEP;
        return sharing.length > 0 && (
          <li key={place} data-rank={place} data-shared={sharing.length > 1}>
            {sharing.slice(0, NAMES_ON_A_STEP).map(({ player }) => (
              <bdi key={player.id} style={`--letters:${longestWord(player.name)}`}>
                {player.name}
              </bdi>
            ))}
            {more > 0 && <small>and {more} more</small>}
            <p>
              <strong>{formatPlace(place)}</strong> {formatCount(sharing[0].points, "point")}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

function longestWord(name: string): number {
  return Math.max(...name.split(/[ -]/).map(({ length }) => length));
}
