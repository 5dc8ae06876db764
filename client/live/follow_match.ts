import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Input } from "@/core/mode.ts";
import { SEATS } from "@/core/versus.ts";
import type { MatchUpdate } from "@/schemas/matches.ts";
import { type Connection, openEvents } from "./event_stream.ts";
import type { MatchSync } from "./match_sync.ts";

const TICK_MS = 1000;
/** How often a hidden page asks for news, and says that its player has not left. */
const HIDDEN_TICKS = { live: 3, days: 30, here: 15 };

/** Feeds `sync` from the event stream, or by asking while the page is hidden. */
export function followMatch(sync: MatchSync, lifetime: AbortSignal): ReadonlySignal<Connection> {
  const connection = signal<Connection>("connecting");
  const id = sync.match.peek().match;
  // Anew for a guest who takes a seat, since a player's stream is what shows them as present.
  const stop = effect(() => {
    sync.seat.value;
    const stream = new AbortController();
    let log: Input[] = [];
    openEvents<{ match: MatchUpdate }>(`match=${id}`, {
      match: (update) =>
        sync.receive(update, log = [...log.slice(0, update.from), ...update.inputs]),
      connection: (state) => connection.value = state,
    }, stream.signal);
    return () => stream.abort();
  });

  let ticks = 0;
  const timer = setInterval(() => {
    const { status, clock, rematch } = sync.match.peek();
    const hidden = connection.peek() === "hidden" && status !== "aborted" && !rematch;
    const slow = status === "finished" || (clock && "days" in clock);
    ticks += 1;
    if (hidden && !slow && ticks % HIDDEN_TICKS.here === 0 && sync.seat.peek() !== null) {
      sync.act({ action: "here" });
    } else if (
      hidden
        ? ticks % HIDDEN_TICKS[slow ? "days" : "live"] === 0
        : isOverdue(sync) && connection.peek() === "open"
    ) {
      sync.refresh();
    }
  }, TICK_MS);

  lifetime.addEventListener("abort", () => {
    stop();
    clearInterval(timer);
  });
  return connection;
}

/** The server trusts no timer of its own to end a match: any request settles it. */
function isOverdue(sync: MatchSync): boolean {
  const { status, abortsAt } = sync.match.peek();
  return status === "playing" &&
    (SEATS.some((seat) => sync.clockMs(seat) === 0) ||
      (abortsAt !== null && Date.parse(abortsAt) < sync.serverNow));
}
