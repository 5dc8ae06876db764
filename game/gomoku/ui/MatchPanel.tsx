import type { JSX } from "preact";
import { reviewUrl } from "../records/link.ts";
import { DownloadButton, NumbersButton } from "./buttons.tsx";
import type { MatchController } from "./match_controller.ts";
import { Swap2Choices } from "./Swap2Choices.tsx";

export function MatchPanel({ controller }: { controller: MatchController }): JSX.Element {
  const { choices, match, record, explanation: { title, text } } = controller;
  const problem = controller.problem.value;
  return (
    <section class="gomoku-match" aria-label="Game">
      <div role="status">
        <h2>{title}</h2>
        <p class={problem ? "warning" : "quiet"}>{problem || text}</p>
      </div>
      <div class="gomoku-buttons">
        <Swap2Choices choices={choices} choose={match.play} />
        {record && (
          <>
            {/* In a tab of its own, so that an offer of a rematch still arrives. */}
            <a class="button" href={reviewUrl(record)} target="_blank">Review</a>
            <DownloadButton record={record} />
          </>
        )}
        {choices.length === 0 && <NumbersButton controller={controller} />}
      </div>
      <p class="unseen" aria-live="polite">{controller.announcement.value}</p>
    </section>
  );
}
