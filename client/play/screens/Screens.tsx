import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SaveSummary } from "@/schemas/runs.ts";
import { Action } from "../../ui/Action.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import { LoadFailure } from "../../ui/LoadFailure.tsx";
import { SettingsMenu } from "../../ui/SettingsMenu.tsx";
import type { Session } from "../session.ts";
import { EndDialog } from "./EndDialog.tsx";
import { Help } from "./Help.tsx";
import { loadRareDialogs, rareDialogs } from "./rare_dialogs.ts";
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
      return <Loading />;
    case "countdown":
      return <p key={screen.count} class="countdown" role="status">{screen.count}</p>;
    case "start":
      return Object.keys(session.purpose.value).length > 0
        ? <OnceLoaded session={session} />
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
    case "slotsFull":
      return <OnceLoaded session={session} />;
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
      return <Unavailable />;
  }
}

function OnceLoaded({ session }: { session: Session }): JSX.Element {
  useLayoutEffect(() => void loadRareDialogs(), []);
  const loaded = rareDialogs.value;
  if (loaded) return <loaded.RareDialog session={session} />;
  return loaded === null ? <Unavailable /> : <Loading />;
}

function Loading(): JSX.Element {
  return <p class="loading" role="status">Loading…</p>;
}

function Unavailable(): JSX.Element {
  return (
    <LoadFailure
      title="The game did not load"
      advice="Check the connection. Your saves are safe."
    />
  );
}

function describe({ summary, score }: SaveSummary): string {
  return score > 0 ? `${summary} · Score ${formatNumber(score)}` : summary;
}
