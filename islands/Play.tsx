import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import { Speaker } from "@/client/audio.ts";
import { eachFrame } from "@/client/loop.ts";
import { bindPageEvents } from "@/client/page_events.ts";
import { wantedIn } from "@/client/saves/library.ts";
import { Session } from "@/client/session.ts";
import { Stage } from "@/client/stage.ts";
import { formatNumber } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { MuteButton } from "@/components/MuteButton.tsx";
import { FullscreenButton } from "@/components/play/FullscreenButton.tsx";
import { SaveIndicator } from "@/components/play/SaveIndicator.tsx";
import { Screens } from "@/components/play/Screens.tsx";
import type { GameInfo } from "@/game/listing.ts";

/** The other games download once play has begun, or once it is clear that there is no hurry. */
const OFFLINE_DELAY_MS = 15_000;

export interface PlayProps {
  game: GameInfo;
  playerId: string | null;
}

interface Running {
  session: Session;
  speaker: Speaker;
}

export default function Play({ game, playerId }: PlayProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [running, setRunning] = useState<Running | null>(null);

  useEffect(() => {
    if (!canvas.current) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const speaker = new Speaker(signal);
    const stage = new Stage(canvas.current, (sound) => speaker.play(sound), signal);
    const session = new Session(game, stage, playerId);
    bindPageEvents(session, speaker, signal);
    eachFrame(signal, (elapsedMs) => session.frame(elapsedMs));
    session.open(wantedIn(location.search));
    setRunning({ session, speaker });
    return () => lifetime.abort();
  }, []);

  const Panel = running?.session.table.value?.controls.Panel;
  const screen = running?.session.screen.value.name ?? "loading";
  const opening = screen === "loading" || screen === "start";
  useEffect(() => {
    const timer = setTimeout(keepOffline, opening ? OFFLINE_DELAY_MS : 0);
    return () => clearTimeout(timer);
  }, [opening]);

  return (
    <div class="cabinet" data-screen={screen}>
      <header class="bar">
        <a class="tool" href="/" aria-label="Back to the arcade">
          <Icon name="back" />
        </a>
        <h1>{game.title}</h1>
        {running && <Tools {...running} />}
      </header>
      <main class="table">
        <canvas ref={canvas} role="img" aria-label={`${game.title} playing field`} />
        <div class="panel" inert={screen !== "playing" && screen !== "countdown"}>
          {Panel && <Panel />}
        </div>
        {running && <Screens session={running.session} />}
        <noscript class="loading">The games need JavaScript.</noscript>
      </main>
    </div>
  );
}

function Tools({ session, speaker }: Running): JSX.Element {
  const journal = session.table.value?.journal;
  const [best] = session.bestRuns;
  const label = session.loaded.value?.mode.daily ? "Best of any day" : "Best";
  const { name } = session.screen.value;
  return (
    <>
      {best && <span class="best">{label} {formatNumber(best.score)}</span>}
      {journal && <SaveIndicator journal={journal} />}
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
