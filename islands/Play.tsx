import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import { Speaker } from "@/client/audio.ts";
import { eachFrame } from "@/client/loop.ts";
import { readAddress } from "@/client/play/address.ts";
import { bindPageEvents } from "@/client/play/page_events.ts";
import { Session } from "@/client/play/session.ts";
import { guardPresses } from "@/client/press_guard.ts";
import { SaveLibrary } from "@/client/saves/library.ts";
import { browserServices } from "@/client/saves/services.ts";
import { Stage } from "@/client/stage.ts";
import { usePage } from "@/client/use_page.ts";
import { formatNumber } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { MuteButton } from "@/components/MuteButton.tsx";
import { FullscreenButton } from "@/components/play/FullscreenButton.tsx";
import { SaveIndicator } from "@/components/play/SaveIndicator.tsx";
import { Screens } from "@/components/play/Screens.tsx";
import { type BoardTitles, SentResults } from "@/components/SentResults.tsx";
import type { GameInfo } from "@/game/listing.ts";

export interface PlayProps {
  game: GameInfo;
  playerId: string | null;
  titles: BoardTitles;
}

interface Running {
  session: Session;
  speaker: Speaker;
}

export default function Play({ game, playerId, titles }: PlayProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const field = useRef<HTMLElement>(null);
  const [running, setRunning] = useState<Running | null>(null);

  usePage((signal) => {
    if (!canvas.current) return;
    const speaker = new Speaker(signal);
    const stage = new Stage(canvas.current, (sound) => speaker.play(sound), signal);
    const session = new Session(game, stage, new SaveLibrary(browserServices()), playerId);
    bindPageEvents(session, speaker, signal);
    eachFrame(signal, (elapsedMs) => session.frame(elapsedMs));
    // The other games download once this one has.
    session.open(readAddress()).then(keepOffline);
    setRunning({ session, speaker });
  });

  const run = running?.session.run.value;
  const { controls: { Panel } = {}, realTime } = run?.active ?? {};
  const screen = running?.session.screen.value.name ?? "loading";
  // The board has just appeared from under a dialog.
  useLayoutEffect(() => {
    if (screen === "playing" && !realTime && field.current) guardPresses(field.current);
  }, [screen]);

  return (
    <div class="cabinet" data-screen={screen}>
      <header class="bar">
        <a class="tool" href="/" aria-label="Back to the arcade">
          <Icon name="back" />
        </a>
        <h1>{game.title}</h1>
        {running && <Tools {...running} />}
      </header>
      <main ref={field} class="table">
        <canvas ref={canvas} role="img" aria-label={`${game.title} playing field`} />
        <div
          class="panel"
          data-unguarded={realTime || undefined}
          inert={screen !== "playing" && screen !== "countdown"}
        >
          {Panel && <Panel />}
        </div>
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

function Tools({ session, speaker }: Running): JSX.Element {
  const sync = session.run.value?.sync;
  const [best] = session.bests.runs;
  const label = session.loaded.value?.mode.daily ? "Best of any day" : "Best";
  const { name } = session.screen.value;
  return (
    <>
      {best && <span class="best">{label} {formatNumber(best.score)}</span>}
      {sync && <SaveIndicator sync={sync} />}
      <MuteButton muted={speaker.muted} />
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
