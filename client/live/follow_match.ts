import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Input } from "@/core/mode.ts";
import type { MatchUpdate } from "@/schemas/matches.ts";
import { type Connection, openEvents } from "./event_stream.ts";
import type { MatchSync } from "./match_sync.ts";

/** How often a hidden page asks for news. */
const HIDDEN_POLL_MS = 3000;
const UNHURRIED_POLL_MS = 30_000;
/** How often it also says that its player has not left. */
const HERE_MS = 15_000;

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

  // By the clock and not by counting, since a browser slows a hidden page's timers.
  let [askedAt, saidHereAt] = [0, 0];
  const timer = setInterval(() => {
    const { status, clock, rematch } = sync.match.peek();
    if (connection.peek() !== "hidden" || status === "aborted" || rematch) return;
    const now = performance.now();
    const unhurried = status === "finished" || (clock && "days" in clock);
    if (unhurried && now - askedAt < UNHURRIED_POLL_MS) return;
    askedAt = now;
    if (unhurried || sync.seat.peek() === null || now - saidHereAt < HERE_MS) {
      return void sync.refresh();
    }
    saidHereAt = now;
    sync.act({ action: "here" });
  }, HIDDEN_POLL_MS);

  lifetime.addEventListener("abort", () => {
    stop();
    clearInterval(timer);
  });
  return connection;
}
