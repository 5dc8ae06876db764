import type { ComponentChildren, JSX } from "preact";
import { playUrl, raceUrl } from "@/client/play/address.ts";
import { formatNumber } from "@/client/ui/format.ts";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import type { GameInfo } from "@/core/listing.ts";
import type { FeaturedRun } from "@/schemas/boards.ts";
import { GamePicture } from "../GamePicture.tsx";

interface Props {
  games: GameInfo[];
  /** The game on show. */
  game: GameInfo;
  /** Null while a demo is shown. */
  run: FeaturedRun | null;
  /** The viewer's id. */
  you?: string;
  /** What moves over the still picture. */
  children: ComponentChildren;
}

export function Hero({ games, game, run, you, children }: Props): JSX.Element {
  const mode = game.modes.find(({ id }) => id === run?.mode);
  return (
    <section class="showcase" style={`--accent:${game.accent}`}>
      <div class="hero">
        <h1>
          {you ? "One more run?" : (
            <>
              Play a run.<br /> Dare a friend.
            </>
          )}
        </h1>
        <p>
          {you
            ? "Race a ghost, keep your streak, or set the score to beat."
            : "No sign-up. Every run saves itself, and any score can be watched and raced."}
        </p>
      </div>
      <figure>
        <div class="screen">
          <GamePicture game={game.id} />
          {children}
        </div>
        <figcaption>
          {run
            ? (
              <a class="grow" href={`/run/${run.run}`}>
                <strong>{formatNumber(run.score)}</strong> by <PlayerName player={run.player} />
                <small class="quiet">The record in {game.title} {mode?.title}</small>
              </a>
            )
            : (
              <span class="grow">
                <strong>{game.title}</strong>
                <small class="quiet">A demo. Yours could be here.</small>
              </span>
            )}
          <a class="button primary" href={run ? raceUrl(run) : playUrl(game)}>
            {run ? "Race it" : "Play now"}
          </a>
        </figcaption>
      </figure>
      <nav class="picks" aria-label="Games">
        {games.map((game) => (
          <a key={game.id} href={playUrl(game)} style={`--accent:${game.accent}`}>
            <GamePicture game={game.id} />
            <span>{game.title}</span>
          </a>
        ))}
      </nav>
    </section>
  );
}
