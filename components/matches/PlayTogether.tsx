import type { JSX } from "preact";
import { newMatchUrl } from "@/client/ui/match_terms.ts";
import type { GameInfo } from "@/core/listing.ts";

export function PlayTogether({ games }: { games: GameInfo[] }): JSX.Element {
  return (
    <section class="card together">
      <div>
        <h2>Play together</h2>
        <p class="quiet">
          Send a friend a link, and the game begins when they accept. Play live, or take a day over
          each move. Neither of you signs up.
        </p>
        <a class="button" href="/lobby">Find an opponent in the lobby</a>
      </div>
      {games.map((game) => (
        <a
          key={game.id}
          class="invite"
          href={newMatchUrl({ game })}
          style={`--accent:${game.accent}`}
        >
          <img src={`/pictures/${game.id}.webp`} alt="" width="960" height="600" />
          <span>
            Invite a friend to <strong>{game.title}</strong>
          </span>
        </a>
      ))}
    </section>
  );
}
