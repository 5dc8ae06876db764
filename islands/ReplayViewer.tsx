import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, ApiError } from "@/client/api.ts";
import { type Sound, Speaker } from "@/client/audio.ts";
import { loadCabinet } from "@/client/catalog.ts";
import { letterOf, onGameKey } from "@/client/keys.ts";
import { eachFrame } from "@/client/loop.ts";
import { Projector } from "@/client/replay/projector.ts";
import { Reel } from "@/client/replay/reel.ts";
import { Stage } from "@/client/stage.ts";
import { Icon } from "@/components/Icon.tsx";
import { MuteButton } from "@/components/MuteButton.tsx";
import { LoadFailure } from "@/components/play/LoadFailure.tsx";
import { PlayerName } from "@/components/PlayerName.tsx";
import { ShareButton } from "@/components/ShareButton.tsx";
import { Transport } from "@/components/Transport.tsx";
import type { Replay } from "@/schemas/runs.ts";

export type ReplayViewerProps = Pick<Replay, "run" | "game" | "mode" | "player"> & {
  modeTitle: string;
  /** Follows the player's name. */
  caption: string;
  backUrl: string;
};

interface Showing {
  projector: Projector;
  speaker: Speaker;
  playMs: number;
}

/** A two-hour log is megabytes long. */
const DOWNLOAD_TIMEOUT_MS = 120_000;
/** Faster than this, sound is only noise. */
const MAX_AUDIBLE_SPEED = 2;
/** How far an arrow key seeks in a real-time game. In others it goes one turn. */
const ARROW_MS = 5000;

export default function ReplayViewer(props: ReplayViewerProps): JSX.Element {
  const { game, mode, modeTitle, player, caption, backUrl } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showing, setShowing] = useState<Showing | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  useEffect(() => {
    if (!canvas.current) return;
    const lifetime = new AbortController();
    show(props, canvas.current, lifetime.signal)
      .then(setShowing, setFailure);
    return () => lifetime.abort();
  }, []);

  return (
    <div class="cabinet">
      <header class="bar">
        <a class="tool" href={backUrl} aria-label="Leaderboard">
          <Icon name="back" />
        </a>
        <h1>
          <a href={`/players/${player.id}`}>
            <PlayerName player={player} />
          </a>{" "}
          <span class="quiet">{caption}</span>
        </h1>
        <a class="button wide-only" href={`/play/${game}?mode=${mode}`}>Play it yourself</a>
        <ShareButton />
        {showing && <MuteButton muted={showing.speaker.muted} />}
      </header>
      <main class="table">
        <canvas ref={canvas} role="img" aria-label={`Replay of ${modeTitle}`} />
        {!showing && !failure && <p class="loading" role="status">Loading the replay…</p>}
        {failure && <LoadFailure title="The replay did not load" advice={failure.message} />}
      </main>
      {showing && <Transport projector={showing.projector} playMs={showing.playMs} />}
    </div>
  );
}

async function show(
  { run, game, mode }: ReplayViewerProps,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<Showing> {
  const [cabinet, replay] = await Promise.all([
    loadCabinet(game, mode),
    api("GET /api/replays/{run}", { id: run, timeoutMs: DOWNLOAD_TIMEOUT_MS }),
  ]);
  if (replay instanceof ApiError) throw replay;

  const speaker = new Speaker(signal);
  const play = (sound: Sound): void => {
    if (projector.speed.peek() <= MAX_AUDIBLE_SPEED) speaker.play(sound);
  };
  const view = cabinet.createView(new Stage(canvas, play, signal));
  const projector = new Projector(new Reel(cabinet.mode, replay), view, signal);
  eachFrame(signal, (elapsedMs) => projector.frame(elapsedMs));

  const jump = replay.playMs ? Math.round(ARROW_MS * replay.steps / replay.playMs) : 1;
  onGameKey(signal, (event) => {
    const { code } = event;
    if (code === "Space") projector.toggle();
    else if (letterOf(event) === "m") speaker.muted.value = !speaker.muted.value;
    else if (code === "ArrowLeft") projector.seek(projector.position.peek() - jump);
    else if (code === "ArrowRight") projector.seek(projector.position.peek() + jump);
    else return false;
    return true;
  });
  return { projector, speaker, playMs: replay.playMs };
}
