import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "@/client/api.ts";
import { MatchList, waitsFor } from "@/client/ui/MatchList.tsx";
import type { GameInfo } from "@/core/listing.ts";
import type { MatchSummary } from "@/schemas/matches.ts";

const REFRESH_MS = 3000;

interface Props {
  games: GameInfo[];
  you?: string;
  waiting: MatchSummary[];
  playing: MatchSummary[];
}

export default function LobbyMatches({ games, you, ...first }: Props): JSX.Element {
  const waiting = useRefreshed("waiting", first.waiting)
    .filter((match) => match.listed || waitsFor(match, you));
  const playing = useRefreshed("playing", first.playing).filter(({ listed }) => listed);
  return (
    <div class="columns lobby-lists">
      <section class="card">
        <h2>Open invitations</h2>
        {waiting.length > 0
          ? <MatchList games={games} matches={waiting} you={you} />
          : (
            <div class="vacant">
              <p class="quiet">Be the first: pick a pace above, and others will see you here.</p>
            </div>
          )}
      </section>
      <section class="card">
        <h2>Games to watch</h2>
        {playing.length > 0
          ? <MatchList games={games} matches={playing} you={you} />
          : (
            <div class="vacant">
              <p class="quiet">
                Games from the lobby show here as they begin, for anyone to watch.
              </p>
            </div>
          )}
      </section>
    </div>
  );
}

/** Asks again every few seconds while the page is visible. */
function useRefreshed(status: MatchSummary["status"], first: MatchSummary[]): MatchSummary[] {
  const [matches, setMatches] = useState(first);
  useEffect(() => {
    let timer = setTimeout(refresh, REFRESH_MS);
    async function refresh(): Promise<void> {
      const list = document.hidden ? null : await api("GET /api/matches", { query: { status } });
      if (list && !(list instanceof ApiError)) setMatches(list.matches);
      timer = setTimeout(refresh, REFRESH_MS);
    }
    return () => clearTimeout(timer);
  }, []);
  return matches;
}
