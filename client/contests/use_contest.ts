import { useMemo, useState } from "preact/hooks";
import type { Contest } from "@/schemas/contests.ts";
import { api, ApiError } from "../api.ts";
import { type Connection, openEvents } from "../live/event_stream.ts";
import { usePage } from "../use_page.ts";

export interface LiveContest {
  contest: Contest;
  /** The stream is down, so `contest` may be old. */
  lost: boolean;
  /** The device's own date may be anything, so time is counted from the server's last word. */
  serverNow(): number;
}

/** Follows a contest as its caller, or as the screen whose `key` is given. */
export function useContest(first: Contest, key?: string): LiveContest {
  const [contest, setContest] = useState(first);
  const [lost, setLost] = useState(false);
  const serverAheadMs = useMemo(() => Date.parse(contest.serverTime) - performance.now(), [
    contest,
  ]);

  usePage((signal) => {
    const id = first.contest;
    const query = key ? { key } : undefined;
    const connection = async (state: Connection): Promise<void> => {
      setLost(state === "lost");
      if (state !== "lost") return;
      // A stream does not say why it was refused. The page does, once deleted or removed.
      const answer = await api("GET /api/contests/{id}", { id, query });
      if (answer instanceof ApiError && answer.code === "not_found") location.reload();
    };
    const topic = new URLSearchParams({ contest: id, ...query });
    openEvents<{ contest: Contest }>(`${topic}`, { contest: setContest, connection }, signal);
  });
  return { contest, lost, serverNow: () => performance.now() + serverAheadMs };
}
