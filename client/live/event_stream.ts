import { PING_MS } from "@/core/live.ts";

/** Silence for this long means that the link is gone, though no error may ever say so. */
const SILENCE_MS = PING_MS + 2500;
const RETRY_MS = { first: 500, most: 4000 };

export type Connection = "connecting" | "open" | "lost" | "hidden";

/** Each event's data by its name, and `connection` for news of the stream itself. */
export type EventHandlers<Events> =
  & { [Name in keyof Events]: (data: Events[Name]) => void }
  & { connection?(state: Connection): void };

/**
 * Follows `/api/events?<query>` until `signal` aborts, and reconnects by itself. A hidden page
 * holds no stream, since plain HTTP allows a browser only six connections to a host.
 */
export function openEvents<Events>(
  query: string,
  { connection, ...handlers }: EventHandlers<Events>,
  signal: AbortSignal,
): void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = RETRY_MS.first;

  const close = (): void => {
    clearTimeout(timer);
    source?.close();
  };

  const lose = (): void => {
    close();
    connection?.("lost");
    // Spread out, so that a restarted server is not met by everyone at once.
    timer = setTimeout(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, RETRY_MS.most);
  };

  const awaitNext = (): void => {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE_MS);
  };

  const open = (): void => {
    close();
    if (document.hidden) return connection?.("hidden");
    source = new EventSource(`/api/events?${query}`);
    source.onerror = lose;
    source.onopen = () => {
      retryMs = RETRY_MS.first;
      connection?.("open");
    };
    source.addEventListener("ping", awaitNext);
    for (const [name, handle] of Object.entries<(data: unknown) => void>(handlers as never)) {
      source.addEventListener(name, ({ data }) => {
        awaitNext();
        handle(JSON.parse(data));
      });
    }
    awaitNext();
  };

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  addEventListener("offline", lose, { signal });
  // An open stream would keep the page out of the back/forward cache.
  addEventListener("pagehide", close, { signal });
  signal.addEventListener("abort", close);
  connection?.("connecting");
  open();
}
