import type { JSX } from "preact";
import type { ReplayLink } from "@/schemas/players.ts";

export function WatchLink({ run, own }: { run: ReplayLink; own: boolean }): JSX.Element {
  if (own || !run.sealedUntil) return <a class="link" href={run.replayUrl}>Watch</a>;
  return (
    <span class="quiet" title="So that nobody copies it, this run shows once its day has closed.">
      Tomorrow
    </span>
  );
}
