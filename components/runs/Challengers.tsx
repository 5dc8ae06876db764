import type { JSX } from "preact";
import { formatNumber } from "@/client/ui/format.ts";
import type { RunDetails } from "@/schemas/races.ts";
import { PlayerLink } from "../PlayerLink.tsx";

interface Props extends Pick<RunDetails, "challengers" | "total"> {
  /** The score that they raced. */
  target: number;
  /** The viewer's id. */
  you?: string;
}

export function Challengers({ challengers, total, target, you }: Props): JSX.Element {
  if (total === 0) {
    return (
      <section class="card">
        <h2>Who has tried</h2>
        <p class="quiet">Nobody has raced this run yet.</p>
      </section>
    );
  }
  return (
    <section class="card">
      <h2>Who has tried</h2>
      <table class="scores">
        <caption class="quiet">
          {formatNumber(total)} {total === 1 ? "player" : "players"}
          {total > challengers.length && `, of whom these ${challengers.length} did best`}
        </caption>
        <thead>
          <tr>
            <th class="grow">Player</th>
            <th class="number">Best</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {challengers.map(({ player, score, run }) => (
            <tr key={run} id={player.id === you ? "you" : undefined}>
              <td class="grow">
                <PlayerLink player={player} />
                {player.id === you && <span class="badge">You</span>}
              </td>
              <td class="number">{formatNumber(score)}</td>
              <td>
                <a class="link margin" data-ahead={score > target} href={`/run/${run}`}>
                  {describeMargin(score - target)}
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function describeMargin(lead: number): string {
  if (lead === 0) return "Tied";
  return `${lead > 0 ? "Won" : "Lost"} by ${formatNumber(Math.abs(lead))}`;
}
