import { useEffect } from "preact/hooks";
import { openEvents } from "@/client/live/event_stream.ts";
import { refreshBoard } from "@/client/live/refresh_board.ts";
import type { RecordEvent } from "@/schemas/records.ts";

/** The feed tells only of top tens, and of nothing that is renamed or removed. */
const REFRESH_MS = 30_000;

/** Everyone hears of a record at once, so each waits a part of this before asking. */
const SPREAD_MS = 1000;

/** Keeps the page's `#board` up to date while the page is visible. */
export default function LiveBoard(
  { game, mode, period, who }: Pick<RecordEvent, "game" | "mode" | "period" | "who">,
): null {
  useEffect(() => {
    const leaving = new AbortController();
    let refreshed = Promise.resolve();
    let due: ReturnType<typeof setTimeout> | undefined;
    const refreshSoon = (): void => {
      if (document.hidden) return;
      due ??= setTimeout(() => {
        due = undefined;
        // In turn, so that an older answer cannot replace a newer one.
        refreshed = refreshed.then(() => refreshBoard("same-origin"));
      }, SPREAD_MS * Math.random());
    };
    openEvents<{ record: RecordEvent }>(`who=${who}`, {
      record(record): void {
        if (record.game === game && record.mode === mode && record.period === period) refreshSoon();
      },
      connection(state): void {
        if (state === "open") refreshSoon();
      },
    }, leaving.signal);
    const timer = setInterval(refreshSoon, REFRESH_MS);
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, []);
  return null;
}
