import type { JSX } from "preact";
import { type Conflict, outdoes, type RunVersion } from "../../saves/conflict.ts";
import { isOnServer, type RunCopy } from "../../saves/run_copy.ts";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import type { Session } from "../session.ts";
import { type ScoreCard, ScoreCards } from "./ScoreCards.tsx";

interface Props {
  session: Session;
  copy: RunCopy;
  conflict: Conflict;
}

/** Shows what each choice keeps. The main button never drops the better version. */
export function ConflictDialog({ session, copy, conflict }: Props): JSX.Element {
  const other = conflict.kind === "elsewhere" ? conflict.other : null;
  const keepFirst = !isOnServer(copy) && (!other || copy.ended || outdoes(copy, other));
  const { title, text, drop } = wordsFor(conflict);
  const keep = (
    <Action key="keep" primary={keepFirst} run={() => session.keepUnranked()}>
      {copy.ended ? `Keep my ${formatNumber(copy.score)}, unranked` : "Finish this one unranked"}
    </Action>
  );
  const giveUp = (
    <Action key="drop" primary={!keepFirst} run={() => session.dropOwnVersion()}>{drop}</Action>
  );
  return (
    <Dialog title={title}>
      <p>{text}</p>
      <ScoreCards cards={[cardOf("Here", copy), ...other ? [cardOf("Elsewhere", other)] : []]} />
      <div class="actions">{keepFirst ? [keep, giveUp] : [giveUp, keep]}</div>
      {conflict.kind === "refused" && <a class="link" href={location.href}>Try sending it again</a>}
    </Dialog>
  );
}

function wordsFor(conflict: Conflict): { title: string; text: string; drop: string } {
  const drop = "Drop this one";
  if (conflict.kind === "refused") {
    return { title: "The arcade refused this save", text: conflict.detail, drop };
  }
  if (conflict.kind === "gone") {
    const text = "It was deleted or replaced, or its player is no longer signed in here.";
    return { title: "This save is gone", text, drop };
  }
  return conflict.other.ended
    ? { title: "This run was finished elsewhere", text: "That result stands.", drop }
    : {
      title: "This run was also played elsewhere",
      text: "Another window or device has saved it. That save stays, whichever you choose.",
      drop: "Take the other save",
    };
}

function cardOf(place: string, version: RunVersion): ScoreCard {
  return { ...version, title: version.ended ? `${place}, finished` : place };
}
