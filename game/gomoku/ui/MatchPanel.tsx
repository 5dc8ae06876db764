import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import type { Move } from "@/core/mode.ts";
import { ADD_TWO, TAKE_BLACK, TAKE_WHITE } from "../rules/swap2.ts";
import { DownloadButton, NumbersButton } from "./buttons.tsx";
import type { MatchController } from "./match_controller.ts";
import { ReviewPanel } from "./ReviewPanel.tsx";

interface Props {
  controller: MatchController;
}

const CHOICE_LABELS = new Map<Move, string>([
  [TAKE_BLACK, "Take Black"],
  [TAKE_WHITE, "Take White"],
  [ADD_TWO, "Add two"],
]);

export function MatchPanel({ controller }: Props): JSX.Element {
  const review = controller.review.value;
  const problem = controller.problem.value;
  const { title, text } = controller.explanation;
  return (
    <section class="gomoku-match" aria-label="Game">
      {review && !problem
        ? (
          <div key="review" class="gomoku-review">
            <ReviewPanel review={review} />
          </div>
        )
        : (
          <div key="explanation" role="status">
            <h2>{title}</h2>
            <p class={problem ? "warning" : "quiet"}>{problem || text}</p>
          </div>
        )}
      <div class="gomoku-buttons">
        <Buttons controller={controller} />
      </div>
      <p class="unseen" aria-live="polite">{controller.announcement.value}</p>
    </section>
  );
}

function Buttons({ controller }: Props): JSX.Element {
  const { choices, match, record } = controller;
  return (
    <>
      {choices.map((choice) => (
        <Action
          key={choice[0]}
          primary={choice !== ADD_TWO}
          run={() => match.play(choice)}
        >
          {CHOICE_LABELS.get(choice)}
        </Action>
      ))}
      {record && (
        <>
          {controller.review.value
            ? <Action key="back" run={() => controller.closeReview()}>Back</Action>
            : (
              <Action key="review" run={() => controller.openReview(record)}>
                Review
              </Action>
            )}
          <DownloadButton record={record} />
        </>
      )}
      {choices.length === 0 && <NumbersButton controller={controller} />}
    </>
  );
}
