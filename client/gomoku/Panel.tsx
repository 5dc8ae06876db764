import type { JSX } from "preact";
import { Action } from "@/components/Action.tsx";
import { colourOfMove, type Position } from "@/game/gomoku/board.ts";
import { pointsFor } from "@/game/gomoku/gauntlet.ts";
import { BrokenRecord, formatPsq, parsePsq } from "@/game/gomoku/psq.ts";
import type { Match } from "./match.ts";
import { ReviewPanel } from "./ReviewPanel.tsx";

/** The fullest board's record is under 10 kB. */
const MAX_RECORD_KB = 64;

export function Panel({ match }: { match: Match }): JSX.Element {
  const { state, seat, trouble } = match;
  const review = match.review.value;
  return (
    <aside class="side" aria-label="Game">
      <div class="commentary">
        {review ? <ReviewPanel review={review} /> : <Turn match={match} />}
        <p class="warning" role="alert">{trouble.value}</p>
        {trouble.value && match.computerToMove && !review && (
          <Action run={() => match.retry()}>Try again</Action>
        )}
      </div>
      <div class="keypad">
        {match.friendly && <Aids match={match} />}
        <Action pressed={match.numbered.value} run={() => match.toggleNumbers()}>Numbers</Action>
        <Action disabled={review !== null} run={seat.restart}>Restart</Action>
        <Action run={seat.exit}>Exit</Action>
        {match.friendly && (
          <>
            <label class="button">
              Open .psq
              {/* No `accept`: iOS greys out every file when it does not know the extension. */}
              <input
                class="unseen"
                type="file"
                onChange={({ currentTarget }) => open(match, currentTarget)}
              />
            </label>
            <Action run={() => download(review?.game ?? state)}>Download</Action>
          </>
        )}
      </div>
      <p class="unseen" aria-live="polite">{match.announcement.value}</p>
    </aside>
  );
}

function Turn({ match }: { match: Match }): JSX.Element {
  const { state } = match;
  const colour = state.result ? state.result.winner : colourOfMove(state.moves.length);
  const ownMoves = state.moves.length / 2;
  return (
    <>
      <h2>
        {colour && <span class="stone" data-colour={colour} />}
        {match.status}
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

function Aids({ match }: { match: Match }): JSX.Element {
  return (
    <>
      <Action disabled={!match.canUndo} run={() => match.undo()}>Undo</Action>
      <Action disabled={!match.canRedo} run={() => match.redo()}>Redo</Action>
      <EngineButton match={match} />
    </>
  );
}

/** Three harmless buttons share one place. The keys make each a new element. */
function EngineButton({ match }: { match: Match }): JSX.Element {
  if (match.review.value) {
    return <Action key="back" primary run={() => match.closeReview()}>Back</Action>;
  }
  return match.state.result
    ? <Action key="review" primary run={() => match.openReview(match.state)}>Review</Action>
    : <Action key="hint" disabled={!match.canMove} run={() => match.askForHint()}>Hint</Action>;
}

async function open(match: Match, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  try {
    if (file.size > MAX_RECORD_KB * 1024) {
      throw new BrokenRecord(1, `a record is under ${MAX_RECORD_KB} kB`);
    }
    match.openReview(parsePsq(await file.text()));
  } catch (error) {
    match.trouble.value = `${file.name} did not open. ${
      error instanceof Error ? error.message : error
    }`;
  }
  // Or choosing the same file again, once mended, would go unnoticed.
  input.value = "";
}

function download(game: Position): void {
  const href = `data:text/plain,${encodeURIComponent(formatPsq(game))}`;
  Object.assign(document.createElement("a"), { href, download: "gomoku.psq" }).click();
}
