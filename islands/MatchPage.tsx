import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "@/client/api.ts";
import { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { eachFrame } from "@/client/canvas/loop.ts";
import { letterOf, onGameKey, trackLastInput } from "@/client/input/keys.ts";
import { guardPresses } from "@/client/input/press_guard.ts";
import { callBack } from "@/client/live/call_back.ts";
import type { Connection } from "@/client/live/event_stream.ts";
import { followMatch } from "@/client/live/follow_match.ts";
import { Invitation, type InvitationProps } from "@/client/live/Invitation.tsx";
import { MatchBoard } from "@/client/live/match_board.ts";
import { MatchSync } from "@/client/live/match_sync.ts";
import { MatchActions } from "@/client/live/MatchActions.tsx";
import { MatchStatus } from "@/client/live/MatchStatus.tsx";
import { SeatCard } from "@/client/live/SeatCard.tsx";
import { Help } from "@/client/play/screens/Help.tsx";
import { SoundPlayer } from "@/client/sound.ts";
import { LoadFailure } from "@/client/ui/LoadFailure.tsx";
import { MuteButton } from "@/client/ui/MuteButton.tsx";
import { PageBar } from "@/client/ui/PageBar.tsx";
import { SettingsMenu } from "@/client/ui/SettingsMenu.tsx";
import { ShareButton } from "@/client/ui/ShareButton.tsx";
import { usePage } from "@/client/use_page.ts";
import { otherSeat } from "@/core/versus.ts";
import { loadMatchUi } from "@/game/load_ui.ts";
import type { Match } from "@/schemas/matches.ts";

export interface MatchPageProps extends InvitationProps {
  match: Match;
  title: string;
}

interface Running {
  sync: MatchSync;
  board: MatchBoard;
  sounds: SoundPlayer;
  connection: ReadonlySignal<Connection>;
}

export default function MatchPage({ match, title, ...invitation }: MatchPageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [running, setRunning] = useState<Running | "failed">();
  usePage((signal) => {
    if (canvas.current) {
      open(match, canvas.current, signal).then(setRunning, () => setRunning("failed"));
    }
  });

  const live = running === "failed" ? undefined : running;
  const { status, rematch } = live?.sync.match.value ?? match;
  // The board has just appeared from under the invitation.
  useLayoutEffect(() => {
    if (status === "playing" && match.status === "waiting" && canvas.current) {
      guardPresses(canvas.current);
    }
  }, [status]);
  // Only a rematch that was agreed on this page is followed, or Back could never return here.
  useEffect(() => {
    if (rematch && !match.rematch && live?.sync.seat.value !== null) {
      location.assign(`/match/${rematch}`);
    }
  }, [rematch]);

  return (
    <div class="game-page" data-status={live ? status : "loading"}>
      <PageBar
        title={
          <>
            {title} <span class="quiet wide-only">{invitation.terms}</span>
          </>
        }
        back={{ url: "/lobby", label: "Back to the lobby" }}
      >
        {live && (
          <details class="match-help">
            <summary class="tool" aria-label="How to play">?</summary>
            <div>
              <Help lines={live.board.ui.help} />
              <SettingsMenu />
            </div>
          </details>
        )}
        <ShareButton />
        {live && <MuteButton muted={live.sounds.muted} />}
      </PageBar>
      <main class="field match">
        <canvas ref={canvas} role="img" aria-label={`${title} board`} />
        {live && <Surroundings {...live} />}
        {live && status === "waiting" && <Invitation sync={live.sync} {...invitation} />}
        {!running && <p class="loading" role="status">Loading…</p>}
        {running === "failed" && (
          <LoadFailure
            title="The game did not load"
            advice="Check the connection. The match is safe."
          />
        )}
        <noscript class="loading">The games need JavaScript.</noscript>
      </main>
    </div>
  );
}

function Surroundings({ sync, board, connection }: Running): JSX.Element {
  const near = sync.seat.value ?? 0;
  const { Panel } = board.input.value;
  return (
    <div class="panel" inert={sync.match.value.status === "waiting"}>
      <SeatCard sync={sync} board={board} seat={otherSeat(near)} place="far" />
      <SeatCard sync={sync} board={board} seat={near} place="near" />
      <MatchStatus sync={sync} board={board} connection={connection.value} />
      <div class="match-panel">{Panel && <Panel />}</div>
      <MatchActions sync={sync} />
    </div>
  );
}

async function open(
  match: Match,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<Running> {
  const sounds = new SoundPlayer(signal);
  const sync = new MatchSync(api, match);
  const connection = followMatch(sync, signal);
  const ui = await loadMatchUi(match.game, match.mode);
  const surface = new FieldCanvas(canvas, sounds.play, signal);
  const board = new MatchBoard(ui, sync, surface, match.seed, signal);
  eachFrame(signal, (elapsedMs) => board.draw(elapsedMs));
  callBack(sync, board, sounds, signal);
  trackLastInput(canvas, signal);
  onGameKey(signal, (event) => {
    if (event.code === "Escape") return board.input.peek().cancel?.() ?? false;
    if (letterOf(event) === "m") sounds.muted.value = !sounds.muted.value;
    return false;
  });
  return { sync, board, sounds, connection };
}
