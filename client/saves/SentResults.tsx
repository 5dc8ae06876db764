import type { JSX } from "preact";
import { Action } from "../ui/Action.tsx";
import { formatNumber } from "../ui/format.ts";
import type { SaveLibrary } from "./library.ts";

/** The name of each ranked mode, by `game/mode`. */
export type BoardTitles = Record<string, string>;

interface Props {
  library: SaveLibrary;
  titles: BoardTitles;
  /** The run on screen. */
  except?: string;
}

/** Tells of ranked modes' results that reached the server after their end screens had gone. */
export function SentResults({ library, titles, except }: Props): JSX.Element {
  const shown = library.results.value.filter(({ game, mode, run }) =>
    titles[`${game}/${mode}`] && run !== except
  );
  return (
    <div class="toasts" role="status">
      {shown.map(({ run, game, mode, score, rank, late, rival }) => (
        <div key={run} class="toast">
          <p>
            <strong>{`Your ${formatNumber(score)} in ${titles[`${game}/${mode}`]} is in.`}</strong>
            {rank
              ? ` You are #${formatNumber(rank)}.`
              : late
              ? " It came too late to count."
              : rival?.beaten
              ? " You won the race."
              : ""}
          </p>
          <a class="button" href={`/replay/${run}`}>Watch</a>
          <Action run={() => library.dismiss(run)}>Close</Action>
        </div>
      ))}
    </div>
  );
}
