import type { JSX } from "preact";
import { raceUrl } from "@/client/play/address.ts";
import { formatNumber } from "@/client/ui/format.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { Defeat } from "@/schemas/races.ts";
import { modeTitle } from "../board_titles.ts";
import { GamePicture } from "../GamePicture.tsx";

const SHOWN_AT_ONCE = 3;

/** `defeats` are newest first. */
export function Defeats({ defeats }: { defeats: Defeat[] }): JSX.Element | null {
  if (defeats.length === 0) return null;
  const older = defeats.slice(SHOWN_AT_ONCE);
  return (
    <section class="card defeats">
      <form class="heading-row" method="post" action="/run/dismiss">
        <h2>You have been beaten</h2>
        <input type="hidden" name="until" value={defeats[0].at} />
        <button type="submit" class="link quiet">Dismiss</button>
      </form>
      <DefeatList defeats={defeats.slice(0, SHOWN_AT_ONCE)} />
      {older.length > 0 && (
        <details>
          <summary class="link">{older.length} more</summary>
          <DefeatList defeats={older} />
        </details>
      )}
    </section>
  );
}

function DefeatList({ defeats }: { defeats: Defeat[] }): JSX.Element {
  return (
    <ul class="rows">
      {defeats.map((defeat) => (
        <li key={defeat.run}>
          <GamePicture game={defeat.game} />
          <a class="grow" href={`/run/${defeat.run}`}>
            <strong>
              <PlayerName player={defeat.player} />
            </strong>
            <small class="quiet">
              {formatNumber(defeat.score)} to your {formatNumber(defeat.ownScore)} in{" "}
              {modeTitle(defeat)}
            </small>
          </a>
          <a class="button primary" href={raceUrl(defeat)}>Race back</a>
        </li>
      ))}
    </ul>
  );
}
