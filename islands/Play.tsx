import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { eachFrame } from "@/client/canvas/loop.ts";
import { guardPresses } from "@/client/input/press_guard.ts";
import { readPageAddress } from "@/client/play/address.ts";
import { bindPageEvents } from "@/client/play/page_events.ts";
import { exitUrl } from "@/client/play/purpose.ts";
import { ControlTip } from "@/client/play/screens/ControlTip.tsx";
import { FullscreenButton } from "@/client/play/screens/FullscreenButton.tsx";
import { RacePace } from "@/client/play/screens/RacePace.tsx";
import { loadRareDialogs } from "@/client/play/screens/rare_dialogs.ts";
import { SaveIndicator } from "@/client/play/screens/SaveIndicator.tsx";
import { Screens } from "@/client/play/screens/Screens.tsx";
import { Session } from "@/client/play/session.ts";
import { SaveLibrary } from "@/client/saves/library.ts";
import { type BoardTitles, SentResults } from "@/client/saves/SentResults.tsx";
import { browserServices } from "@/client/saves/services.ts";
import { SoundPlayer } from "@/client/sound.ts";
import { formatNumber } from "@/client/ui/format.ts";
import { Icon } from "@/client/ui/Icon.tsx";
import { MuteButton } from "@/client/ui/MuteButton.tsx";
import { PageBar } from "@/client/ui/PageBar.tsx";
import { usePage } from "@/client/use_page.ts";
import type { GameInfo } from "@/core/listing.ts";
import { loadUi } from "@/game/load_ui.ts";

export interface PlayProps {
  game: GameInfo;
  playerId: string | null;
  titles: BoardTitles;
}

interface Running {
  session: Session;
  sounds: SoundPlayer;
}

export default function Play({ game, playerId, titles }: PlayProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const field = useRef<HTMLElement>(null);
  const touch = useRef(false);
  const onRunOpened = useRef<() => void>();
  const [running, setRunning] = useState<Running | null>(null);

  usePage((signal) => {
    if (!canvas.current) return;
    // What the title screen does without downloads as soon as a run is open.
    const runOpened = new Promise<void>((resolve) => onRunOpened.current = resolve);
    runOpened.then(loadRareDialogs);
    const sounds = new SoundPlayer(signal, runOpened);
    const surface = new FieldCanvas(canvas.current, sounds.play, signal);
    const session = new Session(
      game,
      surface,
      new SaveLibrary(browserServices()),
      loadUi,
      playerId,
      signal,
    );
    bindPageEvents(session, sounds, signal);
    eachFrame(signal, (elapsedMs) => session.frame(elapsedMs));
    // The other games download once this one has.
    session.open(readPageAddress()).then(keepOffline);
    setRunning({ session, sounds });
  });

  const run = running?.session.run.value;
  const { input: { Panel } = {}, realTime } = run?.active ?? {};
  const ghost = running?.session.ghost.value;
  const screen = running?.session.screen.value.name ?? "loading";
  useLayoutEffect(() => {
    if (run) onRunOpened.current?.();
  }, [run]);
  // The board has just appeared from under a dialog.
  useLayoutEffect(() => {
    if (screen === "playing" && !realTime && field.current) guardPresses(field.current);
  }, [screen]);

  return (
    <div class="game-page" data-screen={screen}>
      <PageBar
        title={game.title}
        back={{ url: exitUrl(running?.session.purpose.value ?? {}), label: "Back to the arcade" }}
      >
        {running && <Tools {...running} />}
      </PageBar>
      {ghost && run && <RacePace ghost={ghost} realTime={Boolean(realTime)} />}
      <main
        ref={field}
        class="field"
        onPointerDown={({ pointerType }) => touch.current = pointerType === "touch"}
      >
        <canvas ref={canvas} role="img" aria-label={`${game.title} playing field`} />
        <div
          class="panel"
          data-unguarded={realTime || undefined}
          inert={screen !== "playing" && screen !== "countdown"}
        >
          {Panel && <Panel />}
        </div>
        {run?.isNew && (
          <ControlTip
            key={run.sync.copy.run}
            game={game.id}
            lines={run.active.ui.help}
            touch={touch.current}
          />
        )}
        {running && <Screens session={running.session} />}
        <noscript class="loading">The games need JavaScript.</noscript>
      </main>
      {running && (
        <SentResults
          library={running.session.library}
          titles={titles}
          except={run?.sync.copy.run}
        />
      )}
    </div>
  );
}

function Tools({ session, sounds }: Running): JSX.Element {
  const sync = session.run.value?.sync;
  const { best } = session.bests;
  const label = session.loaded.value?.mode.daily ? "Best today" : "Best";
  const { name } = session.screen.value;
  return (
    <>
      {best && <span class="best">{label} {formatNumber(best.score)}</span>}
      {sync && <SaveIndicator sync={sync} />}
      <MuteButton muted={sounds.muted} />
      <FullscreenButton />
      <button
        type="button"
        class="tool"
        aria-label="Pause"
        title="Pause (Esc)"
        disabled={name !== "playing" && name !== "countdown"}
        onClick={() => session.pause()}
      >
        <Icon name="pause" />
      </button>
    </>
  );
}
