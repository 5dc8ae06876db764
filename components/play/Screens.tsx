import type { JSX } from "preact";
import type { Session } from "@/client/session.ts";
import { Action } from "../Action.tsx";
import { formatNumber } from "../format.ts";
import { SaveRow } from "../SaveRow.tsx";
import { Dialog } from "./Dialog.tsx";
import { EndDialog } from "./EndDialog.tsx";
import { Help } from "./Help.tsx";
import { LoadFailure } from "./LoadFailure.tsx";
import { StartDialog } from "./StartDialog.tsx";

const CONFLICTS = {
  superseded: {
    title: "This run went on elsewhere",
    text: "Another tab or device has played further. That newer save is untouched.",
    action: "Take the newer save",
  },
  gone: {
    title: "This save is gone",
    text: "It was deleted or replaced, or belongs to a player who is no longer signed in here.",
    action: "Drop this run",
  },
};

/** Whatever covers the field: every screen but play itself. */
export function Screens({ session }: { session: Session }): JSX.Element | null {
  const screen = session.screen.value;
  const table = session.table.value;
  switch (screen.name) {
    case "playing":
      return null;
    case "loading":
      return <p class="loading" role="status">Loading…</p>;
    case "countdown":
      return <p key={screen.count} class="countdown" role="status">{screen.count}</p>;
    case "start":
      return <StartDialog session={session} />;
    case "ended":
      return table && <EndDialog session={session} table={table} />;
    case "paused":
      return (
        <Dialog title={screen.reopened ? "Welcome back" : "Paused"}>
          <p>
            {table?.journal.copy.summary}
            {table?.journal.copy.score ? ` · Score ${formatNumber(table.journal.copy.score)}` : ""}
          </p>
          {table?.journal.copy.expired && (
            <p>
              <span class="badge">No longer ranked</span>
            </p>
          )}
          <Action primary run={() => session.resume()}>Resume</Action>
          <div class="actions">
            <Action run={() => session.askToRestart()}>Restart</Action>
            <Action run={() => session.showStart()}>New game</Action>
            <Action run={() => session.saveAndExit()}>Save and exit</Action>
          </div>
          <Help lines={table?.cabinet.help} />
        </Dialog>
      );
    case "restarting":
      return (
        <Dialog title="Give up this run?">
          <p>
            Its score of {formatNumber(table?.journal.copy.score ?? 0)} counts only if you finish.
          </p>
          <div class="actions">
            <Action primary run={() => session.resume()}>Keep playing</Action>
            <Action run={() => session.restart()}>Restart anyway</Action>
          </div>
        </Dialog>
      );
    case "interlude": {
      const { title, text, action, move, alternative } = screen.interlude;
      return (
        <Dialog title={title}>
          <p>{text}</p>
          <div class="actions">
            <Action primary run={() => session.resume(move)}>{action}</Action>
            {alternative && (
              <Action run={() => session.resume(alternative.move)}>{alternative.action}</Action>
            )}
            <Action run={() => session.saveAndExit()}>Leave</Action>
          </div>
        </Dialog>
      );
    }
    case "conflict": {
      const { title, text, action } = CONFLICTS[screen.conflict];
      return (
        <Dialog title={title}>
          <p>{text}</p>
          <div class="actions">
            <Action primary run={() => session.takeNewer()}>{action}</Action>
            <Action run={() => session.finishUnranked()}>Finish this one unranked</Action>
          </div>
        </Dialog>
      );
    }
    case "slotsFull":
      return (
        <Dialog title="All slots are taken" wide>
          <p>Pick a save for the new run to replace.</p>
          <ul class="saves">
            {screen.saves.map((save) => (
              <SaveRow key={save.run} game={session.game} save={save}>
                <Action run={() => session.start(screen.options, save.run)}>Replace</Action>
              </SaveRow>
            ))}
          </ul>
          <Action primary run={() => session.showStart()}>Keep them all</Action>
        </Dialog>
      );
    case "unsaved":
      return (
        <Dialog title="Not saved yet">
          <p>
            The server cannot be reached, and this browser's storage is full or blocked. If you
            leave now, you lose what you played since the last save.
          </p>
          <div class="actions">
            <Action primary run={() => session.resume()}>Keep playing</Action>
            <Action run={() => session.saveAndExit()}>Try again</Action>
            <a class="button" href="/">Leave anyway</a>
          </div>
        </Dialog>
      );
    case "unavailable":
      return (
        <LoadFailure
          title="The game did not load"
          advice="Check the connection. Your saves are safe."
        />
      );
  }
}
