import type { JSX } from "preact";
import { newMatchUrl } from "@/client/ui/match_terms.ts";
import type { GameInfo } from "@/core/listing.ts";
import { GamePicture } from "../GamePicture.tsx";

export function PlayTogether({ games }: { games: GameInfo[] }): JSX.Element {
  return (
    <section class="card together">
      <div>
        <h2>Play together</h2>
        <p class="quiet">
          Send a friend a link and play live, or take a day over each move. For a class or a party,
          run a contest. Nobody signs up.
        </p>
        <div class="actions">
          <a class="button" href="/lobby">Find an opponent</a>
          <a class="button" href="/contests">Run a contest</a>
        </div>
      </div>
      {games.map((game) => (
        <a
          key={game.id}
          class="invite"
          href={newMatchUrl({ game })}
          style={`--accent:${game.accent}`}
        >
          <GamePicture game={game.id} />
          <span>
            Invite a friend to <strong>{game.title}</strong>
          </span>
        </a>
      ))}
    </section>
  );
}
