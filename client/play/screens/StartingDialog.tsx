import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunStart } from "../../saves/run_start.ts";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Session } from "../session.ts";

const SLOW_MS = 2000;

interface Props {
  session: Session;
  start: RunStart;
  /** Why the server will not start it. */
  refusal?: string;
}

/** From the press of Start until there is a run. It offers a way on once that takes long. */
export function StartingDialog({ session, start, refusal }: Props): JSX.Element {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const trouble = start.trouble.value?.message;
  if (!refusal && !trouble && !slow) return <p class="loading" role="status">Starting…</p>;
  const { needsServer } = session;
  return (
    <Dialog title={refusal ? "The arcade refused to start it" : "Waiting for the arcade"}>
      <p role="status">{refusal ?? `${trouble ?? "It has not answered yet."} Still trying…`}</p>
      <p class="quiet">
        {needsServer
          ? "This run's field has to come from the arcade."
          : "You can play now, but that run stays on this device and goes on no board."}
      </p>
      <div class="actions">
        {!needsServer && (
          <Action primary run={() => session.startUnranked(start)}>Play unranked</Action>
        )}
        <Action primary={needsServer} run={() => session.back()}>Cancel</Action>
      </div>
    </Dialog>
  );
}
