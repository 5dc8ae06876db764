import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, ApiError } from "@/client/api.ts";
import { type Sound, Speaker } from "@/client/audio.ts";
import { loadCabinet } from "@/client/catalog.ts";
import { onGameKey } from "@/client/keys.ts";
import { eachFrame } from "@/client/loop.ts";
import { Projector } from "@/client/replay/projector.ts";
import { Reel } from "@/client/replay/reel.ts";
import { Stage } from "@/client/stage.ts";
import { formatNumber } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { MuteButton } from "@/components/MuteButton.tsx";
import { PlayerName } from "@/components/PlayerName.tsx";
import { ShareButton } from "@/components/ShareButton.tsx";
import { Transport } from "@/components/Transport.tsx";
import type { Replay } from "@/schemas/runs.ts";

export type ReplayViewerProps = Pick<Replay, "run" | "game" | "mode" | "player" | "score"> & {
  modeTitle: string;
};

interface Showing {
  projector: Projector;
  speaker: Speaker;
  playMs: number;
}

/** Faster than this, sound is only noise. */
const MAX_AUDIBLE_SPEED = 2;
/** Five seconds of a 10 ms game, or one turn. */
const ARROW_STEPS = { realTime: 500, turnBased: 1 };

export default function ReplayViewer(props: ReplayViewerProps): JSX.Element {
  const { game, mode, modeTitle, player, score } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showing, setShowing] = useState<Showing | null>(null);
  const [notice, setNotice] = useState("Loading the replay…");

  useEffect(() => {
    if (!canvas.current) return;
    const lifetime = new AbortController();
    show(props, canvas.current, lifetime.signal)
      .then(setShowing, (error) => setNotice(`The replay did not load. ${error.message}`));
    return () => lifetime.abort();
  }, []);

  return (
    <div class="cabinet">
      <header class="bar">
        <a class="tool" href={`/leaderboard?game=${game}`} aria-label="Leaderboard">
          <Icon name="back" />
        </a>
        <h1>
          <a href={`/players/${player.id}`}>
            <PlayerName player={player} />
          </a>{" "}
          <span class="quiet">{formatNumber(score)} in {modeTitle}</span>
        </h1>
        <a class="button wide-only" href={`/play/${game}?mode=${mode}`}>Play it yourself</a>
        <ShareButton />
        {showing && <MuteButton muted={showing.speaker.muted} />}
      </header>
      <main class="table">
        <canvas ref={canvas} role="img" aria-label={`Replay of ${modeTitle}`} />
        {!showing && <p class="loading" role="status">{notice}</p>}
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
  const [cabinet, replay] = await Promise.all([loadCabinet(game, mode), api.replay(run)]);
  if (replay instanceof ApiError) throw replay;

  const speaker = new Speaker(signal);
  const play = (sound: Sound): void => {
    if (projector.speed.peek() <= MAX_AUDIBLE_SPEED) speaker.play(sound);
  };
  const view = cabinet.createView(new Stage(canvas, play, signal));
  const projector = new Projector(new Reel(cabinet.mode, replay), view, signal);
  eachFrame(signal, (elapsedMs) => projector.frame(elapsedMs));

  const jump = cabinet.mode.stepMs ? ARROW_STEPS.realTime : ARROW_STEPS.turnBased;
  onGameKey(signal, ({ code }) => {
    if (code === "Space") projector.toggle();
    else if (code === "ArrowLeft") projector.seek(projector.position.peek() - jump);
    else if (code === "ArrowRight") projector.seek(projector.position.peek() + jump);
    else return false;
    return true;
  });
  return { projector, speaker, playMs: replay.playMs };
}
