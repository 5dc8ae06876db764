import type { JSX } from "preact";
import type { Player } from "@/schemas/players.ts";
import { formatNumber } from "./format.ts";
import { PlayerName } from "./PlayerName.tsx";

interface Props {
  rank: number;
  player: Player;
  /** The viewer's id. */
  you?: string;
}

/** The first two cells of a board's row. */
export function StandingCells({ rank, player, you }: Props): JSX.Element {
  return (
    <>
      <td class="rank" data-rank={rank}>{formatNumber(rank)}</td>
      <td class="grow">
        <a href={`/players/${player.id}`}>
          <PlayerName player={player} />
        </a>
        {player.id === you && <span class="badge">You</span>}
      </td>
    </>
  );
}
