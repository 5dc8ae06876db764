import type { JSX } from "preact";
import { runUrl } from "@/client/play/address.ts";
import { newMatchUrl } from "@/client/ui/match_terms.ts";
import type { GameInfo } from "@/core/listing.ts";
import type { BoardPage } from "@/schemas/boards.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import { Leaders } from "./Leaders.tsx";

interface Props {
  game: GameInfo;
  /** The newest. */
  save?: SaveSummary;
  leaders?: BoardPage;
}

export function GameCard({ game, save, leaders }: Props): JSX.Element {
  const play = `/play/${game.id}`;
  return (
    <article class="game" style={`--accent:${game.accent}`}>
      <a class="picture" href={play} tabIndex={-1} aria-hidden="true">
        <img src={`/pictures/${game.id}.webp`} alt="" width="960" height="600" />
      </a>
      <div class="about">
        <div class="heading-row">
          <h2>{game.title}</h2>
          {leaders && <a class="link" href={`/leaderboard?game=${game.id}`}>Leaderboard</a>}
        </div>
        <p class="quiet">{game.description}</p>
        {leaders && <Leaders board={leaders} empty="No scores yet. First place is free." />}
        {save && <p class="quiet">Saved: {save.summary}</p>}
        <div class="actions">
          <a class="button primary" href={save ? runUrl(save) : play}>
            {save ? "Continue" : "Play"}
            <span class="unseen">{game.title}</span>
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
