import type { JSX } from "preact";
import type { Entry } from "@/schemas/boards.ts";
import { raceUrl } from "../play/address.ts";
import { Age } from "./Age.tsx";
import { formatNumber } from "./format.ts";
import { Medal } from "./Medal.tsx";
import { StandingCells } from "./StandingCells.tsx";
import { WatchLink } from "./WatchLink.tsx";

interface Props {
  caption: string;
  entries: Entry[];
  /** The viewer's id. */
  you?: string;
  /** Leaves out the time and the Watch link. */
  compact?: boolean;
  /** The mode of the runs, which adds a link to race each. */
  races?: { game: string; mode: string };
  /** Whether it is a daily challenge that has closed. */
  medals?: boolean;
}

export function BoardTable(props: Props): JSX.Element {
  const { caption, entries, you, compact, races, medals } = props;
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
          <tr
            key={run}
            {...player.id === you && (compact ? { "aria-current": true } : { id: "you" })}
            data-run={run}
          >
            <StandingCells rank={rank} player={player} you={you} />
            <td class="number">{medals && <Medal rank={rank} />}{formatNumber(score)}</td>
            {!compact && (
              <td class="wide-only quiet">
                <Age time={finishedAt} />
              </td>
            )}
            {!compact && (
              <td>
                <WatchLink
                  run={link}
                  own={player.id === you}
                  raceUrl={races && raceUrl({ ...races, run })}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
