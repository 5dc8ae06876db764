import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import type { GameInfo } from "@/core/listing.ts";
import type { Place, Ranking } from "@/schemas/boards.ts";
import { GamePicture } from "../GamePicture.tsx";
import { Leaders } from "../Leaders.tsx";

interface Props {
  game: GameInfo;
  today: Ranking;
  yesterday: Ranking;
  /** The player's, once they have a score today. */
  place?: Place;
  /** Whether the player has today's run under way. */
  begun: boolean;
}

export function ChallengeCard({ game, today, yesterday, place, begun }: Props): JSX.Element {
  const { mode, total } = today;
  return (
    <article class="game challenge" style={`--accent:${game.accent}`}>
      <div class="backdrop">
        <GamePicture game={game.id} />
      </div>
      <div class="about">
        <header>
          <h3>{game.title}</h3>
          <p class="quiet">
            {place
              ? `You are #${formatNumber(place.rank)} of ${formatNumber(total)}, with ${
                formatNumber(place.score)
              }.`
              : total > 0
              ? `${formatNumber(total)} ${total === 1 ? "player" : "players"} today`
              : "Today's gold is up for grabs."}
          </p>
        </header>
        {total > 0 && <Leaders board={today} />}
        {yesterday.total > 0 && (
          <>
            <h4>{yesterday.sealed ? "Yesterday's leaders" : "Yesterday's winners"}</h4>
            <Leaders board={yesterday} medals={!yesterday.sealed} />
          </>
        )}
        <div class="actions">
          <a class={place ? "button" : "button primary"} href={`/play/${game.id}?mode=${mode}`}>
            {begun ? "Continue today's" : place ? "Try again" : "Play today's"}
            <span class="unseen">{game.title}</span>
          </a>
          {total > 0 && (
            <a class="link" href={`/leaderboard?game=${game.id}&mode=${mode}`}>
              Board
            </a>
          )}
        </div>
      </div>
    </article>
  );
}
