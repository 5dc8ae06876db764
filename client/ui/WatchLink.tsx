import type { JSX } from "preact";
import type { ReplayLink } from "@/schemas/players.ts";

interface Props {
  run: ReplayLink;
  own: boolean;
  /** Where a race against the run starts. Whoever may watch it may race it. */
  raceUrl?: string;
}

export function WatchLink({ run, own, raceUrl }: Props): JSX.Element {
  if (run.sealedUntil && !own) {
    return (
      <span class="quiet" title="So that nobody copies it, this run shows once its day has closed.">
        Tomorrow
      </span>
    );
  }
  return (
    <>
      <a class="link" href={run.replayUrl}>Watch</a>
      {raceUrl && <a class="race" href={raceUrl}>Race</a>}
    </>
  );
}
