import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { BLACK, colourOfMove, WHITE } from "../rules/board.ts";
import { pointsFor } from "../rules/gauntlet.ts";
import { BrokenRecord, parsePsq } from "../rules/psq.ts";
import { DownloadButton, NumbersButton } from "./buttons.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";
import type { RunController } from "./run_controller.ts";

/** The fullest board's record is under 10 kB. */
const MAX_RECORD_KB = 64;

export function RunPanel({ controller }: { controller: RunController }): JSX.Element {
  const { state, run, problem } = controller;
  const review = controller.review.value;
  return (
    <aside class="side" aria-label="Game">
      <div class="game-status">
        {!review && <Players controller={controller} />}
        {review ? <ReviewPanel review={review} /> : <Turn controller={controller} />}
        <p class="warning" role="alert">{problem.value}</p>
        {problem.value && controller.computerToMove && !review && (
          <Action run={() => controller.retry()}>Try again</Action>
        )}
      </div>
      {controller.allowsHelp && (
        <div class="aids">
          <Action disabled={!controller.canUndo} run={() => controller.undo()}>Undo</Action>
          <EngineButton controller={controller} />
        </div>
      )}
      <div class="keypad">
        {controller.allowsHelp && (
          <Action
            disabled={!controller.canRedo}
            run={() => controller.redo()}
          >
            Redo
          </Action>
        )}
        <NumbersButton controller={controller} />
        <Action disabled={review !== null} run={run.restart}>Restart</Action>
        <Action run={run.exit}>Exit</Action>
        {controller.allowsHelp && (
          <>
            <label class="button">
              Open .psq
              {/* No `accept`: iOS greys out every file when it does not know the extension. */}
              <input
                class="unseen"
                type="file"
                onChange={({ currentTarget }) => open(controller, currentTarget)}
              />
            </label>
            <DownloadButton record={review?.game ?? state} />
          </>
        )}
      </div>
      <p class="unseen" aria-live="polite">{controller.announcement.value}</p>
    </aside>
  );
}

function Turn({ controller }: { controller: RunController }): JSX.Element {
  const { state } = controller;
  const colour = state.result ? state.result.winner : colourOfMove(state.moves.length);
  const ownMoves = state.moves.length / 2;
  return (
    <>
      <h2>
        {colour && <span class="stone" data-colour={colour} />}
        {controller.status}
      </h2>
      <p class="quiet">
        {"round" in state
          ? `Five in a row now scores ${
            pointsFor(state.round, Math.floor(ownMoves) + 1)
          }. Each move costs a point.`
          : `Move ${state.moves.length + (state.result ? 0 : 1)}`}
      </p>
    </>
  );
}

function Players({ controller: { state, opponent } }: { controller: RunController }): JSX.Element {
  const computerIsBlack = "computer" in state && state.computer?.colour === BLACK;
  const names = !opponent
    ? ["Black", "White"]
    : computerIsBlack
    ? [opponent, "You"]
    : ["You", opponent];
  return (
    <p class="opponents">
      <span class="stone" data-colour={BLACK} />
      <strong>{names[0]}</strong>
      <span class="quiet">against</span>
      <strong>{names[1]}</strong>
      <span class="stone" data-colour={WHITE} />
    </p>
  );
}

/** Three buttons share one place. With its own key, each ignores a press meant for the last. */
function EngineButton({ controller }: { controller: RunController }): JSX.Element {
  if (controller.review.value) {
    return <Action key="back" primary run={() => controller.closeReview()}>Back</Action>;
  }
  return controller.state.result
    ? (
      <Action key="review" primary run={() => controller.openReview(controller.state)}>
        Review
      </Action>
    )
    : (
      <Action key="hint" disabled={!controller.canMove} run={() => controller.askForHint()}>
        Hint
      </Action>
    );
}

async function open(controller: RunController, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  try {
    if (file.size > MAX_RECORD_KB * 1024) {
      throw new BrokenRecord(1, `a record is under ${MAX_RECORD_KB} kB`);
    }
    controller.openReview(parsePsq(await file.text()));
  } catch (error) {
    controller.problem.value = `${file.name} did not open. ${
      error instanceof Error ? error.message : error
    }`;
  }
  // Or choosing the same file again, once corrected, would go unnoticed.
  input.value = "";
}
