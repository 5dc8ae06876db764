import type { JSX } from "preact";
import type { Player } from "@/schemas/players.ts";

/** The tag tells players with one name apart; `bdi` keeps a right-to-left name from reordering it. */
export function PlayerName({ player }: { player: Player }): JSX.Element {
  return (
    <>
      <bdi>{player.name}</bdi> <small class="tag">#{player.id.slice(0, 4)}</small>
      <BotLabel player={player} />
    </>
  );
}

/** Nothing for a person. */
export function BotLabel({ player }: { player: Player }): JSX.Element | null {
  return player.bot
    ? (
      <>
        {" "}
        <span class="bot-label">Bot</span>
      </>
    )
    : null;
}
