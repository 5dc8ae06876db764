import type { JSX } from "preact";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { Player } from "@/schemas/players.ts";

export function PlayerLink({ player }: { player: Player }): JSX.Element {
  return (
    <a class="player-link" href={`/players/${player.id}`}>
      <PlayerName player={player} />
    </a>
  );
}
