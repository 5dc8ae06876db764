import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { BoardPage } from "@/schemas/boards.ts";

/** The first few of a board, each a link to its replay once that may be seen. */
export function Leaders({ board, empty }: { board: BoardPage; empty: string }): JSX.Element {
  const { entries } = board;
  if (entries.length === 0) return <p class="leaders quiet">{empty}</p>;
  return (
    <ol class="leaders">
      {entries.map(({ run, rank, player, score, replayUrl, sealedUntil }) => (
        <li key={run}>
          <a href={sealedUntil ? `/players/${player.id}` : replayUrl}>
            <span class="rank" data-rank={rank}>{rank}</span>
            <span class="grow">
              <PlayerName player={player} />
            </span>
            <span class="number">{formatNumber(score)}</span>
            {!sealedUntil && <span class="link">Watch</span>}
          </a>
        </li>
      ))}
    </ol>
  );
}
