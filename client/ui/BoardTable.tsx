import type { JSX } from "preact";
import type { Entry } from "@/schemas/boards.ts";
import { Age } from "./Age.tsx";
import { formatNumber } from "./format.ts";
import { StandingCells } from "./StandingCells.tsx";
import { WatchLink } from "./WatchLink.tsx";

interface Props {
  caption: string;
  entries: Entry[];
  /** The viewer's id. */
  you?: string;
  /** Leaves out the time and the Watch link. */
  compact?: boolean;
}

export function BoardTable({ caption, entries, you, compact }: Props): JSX.Element {
  return (
    <table class="scores">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="grow">Player</th>
          <th class="number">Score</th>
          {!compact && <th class="wide-only">When</th>}
          {!compact && <th>Replay</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ rank, player, score, run, finishedAt, ...link }) => (
          <tr key={run} id={player.id === you ? "you" : undefined}>
            <StandingCells rank={rank} player={player} you={you} />
            <td class="number">{formatNumber(score)}</td>
            {!compact && (
              <td class="wide-only quiet">
                <Age time={finishedAt} />
              </td>
            )}
            {!compact && (
              <td>
                <WatchLink run={link} own={player.id === you} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
