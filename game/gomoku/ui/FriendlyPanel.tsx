import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { reviewUrl } from "../records/link.ts";
import { BLACK, colourToMove, RULES } from "../rules/board.ts";
import { swap2Stage } from "../rules/swap2.ts";
import { DownloadButton, NumbersButton } from "./buttons.tsx";
import type { FriendlyController } from "./friendly_controller.ts";
import { Opponents, SidePanel, Stone } from "./SidePanel.tsx";
import { CHOICE_LABELS, Swap2Choices } from "./Swap2Choices.tsx";

export function FriendlyPanel({ controller }: { controller: FriendlyController }): JSX.Element {
  const { state, run, choices, opponent, explanation, record } = controller;
  const colour = state.result ? state.result.winner : colourToMove(state);
  const [black, white] = !opponent
    ? ["Black", "White"]
    : state.computer?.colour === BLACK
    ? [opponent, "You"]
    : ["You", opponent];
  const hint = controller.hint.value;
  return (
    <SidePanel
      controller={controller}
      mainButtons={
        <>
          <Action disabled={!controller.canUndo} run={() => controller.undo()}>Undo</Action>
          {state.result
            ? <a class="button primary" href={reviewUrl(record)}>Review</a>
            : (
              <Action disabled={!controller.canMove} run={() => controller.askForHint()}>
                Hint
              </Action>
            )}
        </>
      }
      otherButtons={
        <>
          <Action disabled={!controller.canRedo} run={() => controller.redo()}>Redo</Action>
          <NumbersButton controller={controller} />
          <a class="button" href={reviewUrl(record)}>Analyse</a>
          <Action run={run.restart}>Restart</Action>
          <Action run={run.exit}>Exit</Action>
          <DownloadButton record={record} />
        </>
      }
    >
      {controller.problem.value && controller.computerToMove && (
        <Action run={() => controller.retry()}>Try again</Action>
      )}
      {!swap2Stage(state) && <Opponents black={black} white={white} />}
      <h2>{colour && choices.length === 0 && <Stone colour={colour} />}{controller.status}</h2>
      {choices.length > 0 && (
        <div class="gomoku-buttons">
          <Swap2Choices choices={choices} choose={(choice) => controller.play(choice)} />
        </div>
      )}
      {hint?.length === 1 && <p>Hint: {CHOICE_LABELS[hint[0]]}</p>}
      <p class="quiet">
        {explanation ? `${explanation.title}. ${explanation.text}` : (
          `Move ${state.moves.length + (state.result ? 0 : 1)} · ${
            RULES[state.rule ?? "freestyle"].title
          }`
        )}
      </p>
    </SidePanel>
  );
}
