import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { matchModeTitle } from "@/client/ui/match_terms.ts";
import { describeRating } from "@/client/ui/match_words.ts";
import type { GameInfo, VersusInfo } from "@/core/listing.ts";
import type { Player } from "@/schemas/players.ts";
import type { PlayerRating } from "@/schemas/ratings.ts";
import { Chart } from "../Chart.tsx";
import { whoParameter } from "../WhoTabs.tsx";
import { Tile } from "./Standings.tsx";

interface Props {
  game: GameInfo;
  mode: VersusInfo;
  rating: PlayerRating;
}

/** `rank` is null while the player is not on the board. */
export function RatingTile(
  { game, mode, rating, player, rank }: Props & { player: Player; rank: number | null },
): JSX.Element {
  const { games, provisional } = rating;
  const board = `/ratings?game=${game.id}&mode=${mode.id}${whoParameter(player)}`;
  const played = `${formatNumber(games)} rated ${games === 1 ? "match" : "matches"}`;
  return (
    <Tile
      title={`${matchModeTitle({ game, mode })} rating`}
      note={`${played} · ${
        rank
          ? `#${formatNumber(rank)} ${player.bot ? "among bots" : "on the board"}`
          : "Provisional"
      }`}
      href={rank ? `${board}&around=${player.id}#you` : `${board}#how`}
      accent={game.accent}
    >
      {describeRating(rating.rating, provisional)}
    </Tile>
  );
}

export function RatingHistory({ game, mode, rating: { history } }: Props): JSX.Element {
  return (
    <section class="card" style={`--accent:${game.accent}`}>
      <h2>{matchModeTitle({ game, mode })} rating, match by match</h2>
      <Chart
        what="ratings"
        points={history.map(({ rating, at }) => ({ value: rating, at }))}
        format={String}
      />
    </section>
  );
}
