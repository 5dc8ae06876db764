// Most visits never see these, so they download apart from the page.

import type { JSX } from "preact";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { SaveRow } from "../../ui/SaveRow.tsx";
import type { Session } from "../session.ts";
import { ConflictDialog } from "./ConflictDialog.tsx";
import { PracticeStart } from "./PracticeStart.tsx";
import { PurposeStart } from "./PurposeStart.tsx";

export function RareDialog({ session }: { session: Session }): JSX.Element | null {
  const screen = session.screen.value;
  const copy = session.run.value?.sync.copy;
  switch (screen.name) {
    case "start":
      return session.purpose.value.practice
        ? <PracticeStart session={session} />
        : <PurposeStart session={session} note={screen.note} />;
    case "conflict":
      return copy
        ? <ConflictDialog session={session} copy={copy} conflict={screen.conflict} />
        : null;
    case "slotsFull":
      return (
        <Dialog title="All slots are taken" kind="wide">
          <p>Pick a save for the new run to replace.</p>
          <ul class="saves">
            {screen.saves.map((save) => (
              <SaveRow key={save.run} game={session.game} save={save}>
                <Action run={() => session.start(screen.options, save)}>Replace</Action>
              </SaveRow>
            ))}
          </ul>
          <Action primary run={() => session.back()}>Keep them all</Action>
        </Dialog>
      );
    default:
      return null;
  }
}
