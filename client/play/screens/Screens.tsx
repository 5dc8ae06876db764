import type { JSX } from "preact";
import type { SaveSummary } from "@/schemas/runs.ts";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import { LoadFailure } from "../../ui/LoadFailure.tsx";
import { SaveRow } from "../../ui/SaveRow.tsx";
import { SettingsMenu } from "../../ui/SettingsMenu.tsx";
import type { Session } from "../session.ts";
import { ConflictDialog } from "./ConflictDialog.tsx";
import { EndDialog } from "./EndDialog.tsx";
import { Help } from "./Help.tsx";
import { PracticeStart } from "./PracticeStart.tsx";
import { PurposeStart } from "./PurposeStart.tsx";
import { StartingDialog } from "./StartingDialog.tsx";
import { TitleScreen } from "./TitleScreen.tsx";

/** Whatever covers the field: every screen but play itself. */
export function Screens({ session }: { session: Session }): JSX.Element | null {
  const screen = session.screen.value;
  const run = session.run.value;
  const copy = run?.sync.copy;
  switch (screen.name) {
    case "playing":
      return null;
    case "loading":
      return <p class="loading" role="status">Loading…</p>;
    case "countdown":
      return <p key={screen.count} class="countdown" role="status">{screen.count}</p>;
    case "start":
      if (session.purpose.value.practice) return <PracticeStart session={session} />;
      return Object.keys(session.purpose.value).length > 0
        ? <PurposeStart session={session} note={screen.note} />
        : <TitleScreen session={session} note={screen.note} />;
    case "starting":
      return <StartingDialog session={session} start={screen.start} />;
    case "startRefused":
      return <StartingDialog session={session} start={screen.start} refusal={screen.detail} />;
    case "leaving":
      return <p class="loading" role="status">Saving…</p>;
    case "ended":
      return run && <EndDialog session={session} run={run} />;
    case "paused":
      return (
        <Dialog title={screen.reopened ? "Welcome back" : "Paused"}>
          <p>{copy && describe(copy)}</p>
          {copy?.expired && (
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
          <Help lines={run?.active.ui.help} />
          <SettingsMenu />
        </Dialog>
      );
    case "restarting":
      return (
        <Dialog title="Give up this run?">
          <p>{copy && describe(copy)}</p>
          <p class="quiet">
            {`Restarting deletes its save${
              copy?.contest ? " and uses another try" : ""
            }. A score counts only if you finish.`}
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

function describe({ summary, score }: SaveSummary): string {
  return score > 0 ? `${summary} · Score ${formatNumber(score)}` : summary;
}
