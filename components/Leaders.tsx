import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { Medal } from "@/client/ui/Medal.tsx";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { Ranking } from "@/schemas/boards.ts";

/** The first few of a board, each a link to its run's page. */
export function Leaders({ board, medals }: { board: Ranking; medals?: boolean }): JSX.Element {
  return (
    <ol class="leaders">
      {board.entries.map(({ run, rank, player, score }) => (
        <li key={run}>
          <a href={`/run/${run}`}>
            {medals ? <Medal rank={rank} /> : <span class="rank" data-rank={rank}>{rank}</span>}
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
