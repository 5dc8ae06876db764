import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import { matchModeTitle } from "@/client/ui/match_terms.ts";
import { describeRating } from "@/client/ui/match_words.ts";
import type { GameInfo, VersusInfo } from "@/core/listing.ts";
import type { PlayerRating } from "@/schemas/ratings.ts";
import { Chart } from "../Chart.tsx";

interface Props {
  game: GameInfo;
  mode: VersusInfo;
  playerId: string;
  rating: PlayerRating;
  /** Null while the player is not on the board. */
  rank: number | null;
}

export function RatingCard({ game, mode, playerId, rating, rank }: Props): JSX.Element {
  const { games, provisional, history } = rating;
  const board = `/ratings?game=${game.id}&mode=${mode.id}`;
  return (
    <section class="card" style={`--accent:${game.accent}`}>
      <h2>{matchModeTitle({ game, mode })} rating</h2>
      <div class="columns">
        <div>
          <p class="rating">{describeRating(rating.rating, provisional)}</p>
          <p class="quiet">
            {formatNumber(games)} rated {games === 1 ? "match" : "matches"} ·{" "}
            <a class="link" href={rank ? `${board}&around=${playerId}#you` : `${board}#how`}>
              {rank ? `#${formatNumber(rank)} on the board` : "Provisional"}
            </a>
          </p>
        </div>
        <Chart
          what="ratings"
          points={history.map(({ rating, at }) => ({ value: rating, at }))}
          format={String}
        />
      </div>
    </section>
  );
}
