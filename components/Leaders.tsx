import type { JSX } from "preact";
import type { Entry } from "@/schemas/boards.ts";
import { formatNumber } from "./format.ts";
import { PlayerName } from "./PlayerName.tsx";

/** The first few of a board, each a link to its replay. */
export function Leaders({ entries, empty }: { entries: Entry[]; empty: string }): JSX.Element {
  if (entries.length === 0) return <p class="leaders quiet">{empty}</p>;
  return (
    <ol class="leaders">
      {entries.map(({ run, rank, player, score, replayUrl }) => (
        <li key={run}>
          <a href={replayUrl} title="Watch this run">
            <span class="rank" data-rank={rank}>{rank}</span>
            <span class="grow">
              <PlayerName player={player} />
            </span>
            <span class="number">{formatNumber(score)}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
