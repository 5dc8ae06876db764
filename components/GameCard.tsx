import type { JSX } from "preact";
import { playUrl } from "@/client/play/address.ts";
import { newMatchUrl } from "@/client/ui/match_terms.ts";
import type { GameInfo } from "@/core/listing.ts";
import type { Ranking } from "@/schemas/boards.ts";
import { GamePicture } from "./GamePicture.tsx";
import { Leaders } from "./Leaders.tsx";

interface Props {
  game: GameInfo;
  /** Null if no mode of the game has a score. Left out, the card says nothing of scores. */
  leaders?: Ranking | null;
}

export function GameCard({ game, leaders }: Props): JSX.Element {
  const play = playUrl(game);
  return (
    <article class="game" style={`--accent:${game.accent}`}>
      <a class="picture" href={play} tabIndex={-1} aria-hidden="true">
        <GamePicture game={game.id} />
      </a>
      <div class="about">
        <h2>{game.title}</h2>
        <p class="quiet">{game.description}</p>
        {leaders === null && <p>First place is free.</p>}
        {leaders && (
          <>
            <a class="link" href={`/leaderboard?game=${game.id}&mode=${leaders.mode}&period=all`}>
              {game.modes.find(({ id }) => id === leaders.mode)?.title} leaderboard
            </a>
            <Leaders board={leaders} />
          </>
        )}
        <div class="actions">
          <a class="button primary" href={play}>
            Play<span class="unseen">{game.title}</span>
          </a>
          {game.versus && (
            <a class="button" href={newMatchUrl({ game })}>
              Play a friend<span class="unseen">at {game.title}</span>
            </a>
          )}
        </div>
      </div>
    </article>
  );
}
