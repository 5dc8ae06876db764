import type { JSX } from "preact";
import type { PersonalBest } from "@/schemas/players.ts";
import { raceUrl } from "../play/address.ts";
import { Age } from "./Age.tsx";
import { formatNumber } from "./format.ts";
import { WatchLink } from "./WatchLink.tsx";

interface Props {
  caption: string;
  runs: PersonalBest[];
  /** Whether they are the viewer's. */
  own: boolean;
  /** The run to mark. */
  current?: string;
  /** The mode of the runs, which adds a link to race each. */
  races?: { game: string; mode: string };
}

export function BestRuns({ caption, runs, own, current, races }: Props): JSX.Element {
  return (
    <table class="scores">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th class="number">Score</th>
          <th class="grow">When</th>
          <th>Replay</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ run, score, finishedAt, ...link }) => (
          <tr key={run} aria-current={run === current}>
            <td class="number">{formatNumber(score)}</td>
            <td class="grow quiet">
              <Age time={finishedAt} />
            </td>
            <td>
              <WatchLink run={link} own={own} raceUrl={races && raceUrl({ ...races, run })} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
