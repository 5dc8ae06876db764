import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "@/client/api.ts";
import { openEvents } from "@/client/live/event_stream.ts";
import { MatchList, waitsFor } from "@/client/ui/MatchList.tsx";
import type { GameInfo } from "@/core/listing.ts";
import type { MatchSummary } from "@/schemas/matches.ts";

/** A stream opens with an event for every match that waits. One refresh serves them all. */
const GATHER_MS = 100;

interface Props {
  games: GameInfo[];
  you: string;
  /** Unfinished, with those that wait for the player first. */
  matches: MatchSummary[];
  /** Shows no more than this, and links to the rest. */
  limit?: number;
}

export default function OwnMatches({ games, you, limit, ...first }: Props): JSX.Element | null {
  const [matches, setMatches] = useState(first.matches);
  useEffect(() => {
    const lifetime = new AbortController();
    followMatches(you, setMatches, lifetime.signal);
    return () => lifetime.abort();
  }, []);

  if (matches.length === 0) return null;
  const shown = matches.slice(0, limit);
  const due = matches.filter((match) => waitsFor(match, you)).length;
  return (
    <section class="card">
      <h2>
        Your matches{" "}
        <small class="quiet" role="status">{due > 0 && `${due} waiting for you`}</small>
      </h2>
      <MatchList games={games} matches={shown} you={you} />
      {shown.length < matches.length && (
        <a class="link" href="/saves">All {matches.length} matches</a>
      )}
    </section>
  );
}

/** Reads the whole list again on any news, since no event tells of a match that ended meanwhile. */
function followMatches(
  player: string,
  show: (matches: MatchSummary[]) => void,
  signal: AbortSignal,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const refresh = (): void => {
    clearTimeout(timer);
    const thisRefresh = timer = setTimeout(async () => {
      const matches = await readOwnMatches(player);
      if (matches && timer === thisRefresh) show(matches);
    }, GATHER_MS);
  };
  openEvents<{ invited: unknown; turn: unknown }>("me=true", {
    invited: refresh,
    turn: refresh,
    connection: (state) => state === "open" && refresh(),
  }, signal);
}

async function readOwnMatches(player: string): Promise<MatchSummary[] | null> {
  const matches: MatchSummary[] = [];
  for (const status of ["playing", "waiting"] as const) {
    const list = await api("GET /api/matches", { query: { player, status, limit: 100 } });
    if (list instanceof ApiError) return null;
    matches.push(...list.matches);
  }
  return matches.sort((a, b) => Number(waitsFor(b, player)) - Number(waitsFor(a, player)));
}
