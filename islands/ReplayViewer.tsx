import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, ApiError, LOG_TIMEOUT_MS } from "@/client/api.ts";
import { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { eachFrame } from "@/client/canvas/loop.ts";
import type { GameUi } from "@/client/game_ui.ts";
import { letterOf, onGameKey } from "@/client/input/keys.ts";
import { ReplayPlayer } from "@/client/replay/player.ts";
import { ReplayControls } from "@/client/replay/ReplayControls.tsx";
import { ReplayTimeline } from "@/client/replay/timeline.ts";
import { type Sound, SoundPlayer } from "@/client/sound.ts";
import { LoadFailure } from "@/client/ui/LoadFailure.tsx";
import { MuteButton } from "@/client/ui/MuteButton.tsx";
import { PageBar } from "@/client/ui/PageBar.tsx";
import { PlayerName } from "@/client/ui/PlayerName.tsx";
import { ShareButton } from "@/client/ui/ShareButton.tsx";
import { asMode } from "@/core/versus.ts";
import { loadMatchUi, loadUi } from "@/game/load_ui.ts";
import type { Player } from "@/schemas/players.ts";
import type { Replay } from "@/schemas/runs.ts";

type Source = { game: string; mode: string } & ({ run: string; ui?: string } | { match: string });

export interface ReplayViewerProps {
  source: Source;
  title: string;
  /** Whose run it is. */
  player?: Player;
  /** Follows the player's name, or else the title. */
  caption: string;
  back: { url: string; label: string };
  /** Where a race against the run starts. */
  raceUrl?: string;
  /** Defaults to this page's. */
  shareUrl?: string;
}

interface Showing {
  replayPlayer: ReplayPlayer;
  sounds: SoundPlayer;
  playMs: number;
}

/** Faster than this, sound is only noise. */
const MAX_AUDIBLE_SPEED = 2;
/** How far an arrow key seeks in a real-time game. In others it goes one turn. */
const ARROW_MS = 5000;

export default function ReplayViewer(props: ReplayViewerProps): JSX.Element {
  const { source, title, player, caption, back, raceUrl, shareUrl } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showing, setShowing] = useState<Showing | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  useEffect(() => {
    if (!canvas.current) return;
    const lifetime = new AbortController();
    show(source, canvas.current, lifetime.signal)
      .then(setShowing, setFailure);
    return () => lifetime.abort();
  }, []);

  return (
    <div class="game-page">
      <PageBar
        title={
          <>
            {player
              ? (
                <a href={`/players/${player.id}`}>
                  <PlayerName player={player} />
                </a>
              )
              : title} <span class="quiet">{caption}</span>
          </>
        }
        back={back}
      >
        {raceUrl && <a class="button primary" href={raceUrl}>Race it</a>}
        <ShareButton url={shareUrl} />
        {showing && <MuteButton muted={showing.sounds.muted} />}
      </PageBar>
      <main class="field">
        <canvas ref={canvas} role="img" aria-label={`Replay of ${title}`} />
        {!showing && !failure && <p class="loading" role="status">Loading the replay…</p>}
        {failure && <LoadFailure title="The replay did not load" advice={failure.message} />}
      </main>
      {showing && <ReplayControls replayPlayer={showing.replayPlayer} playMs={showing.playMs} />}
    </div>
  );
}

interface Loaded {
  ui: Pick<GameUi, "mode" | "createView">;
  replay: Pick<Replay, "seed" | "options" | "inputs" | "steps" | "playMs">;
}

async function load(source: Source): Promise<Loaded> {
  const { game, mode } = source;
  if ("run" in source) {
    const [ui, replay] = await Promise.all([
      loadUi(game, { id: mode, ui: source.ui }),
      api("GET /api/replays/{run}", { id: source.run, timeoutMs: LOG_TIMEOUT_MS }),
    ]);
    if (replay instanceof ApiError) throw replay;
    return { ui, replay };
  }
  const [ui, match] = await Promise.all([
    loadMatchUi(game, mode),
    api("GET /api/matches/{id}", { id: source.match }),
  ]);
  if (match instanceof ApiError) throw match;
  return {
    ui: { mode: asMode(ui.rules), createView: (surface) => ui.createView(surface, match.you) },
    replay: { ...match, steps: match.inputCount, playMs: 0 },
  };
}

async function show(
  source: Source,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): Promise<Showing> {
  const { ui, replay } = await load(source);
  const sounds = new SoundPlayer(signal);
  const play = (sound: Sound): void => {
    if (replayPlayer.speed.peek() <= MAX_AUDIBLE_SPEED) sounds.play(sound);
  };
  const view = ui.createView(new FieldCanvas(canvas, play, signal));
  const replayPlayer = new ReplayPlayer(new ReplayTimeline(ui.mode, replay), view, signal);
  eachFrame(signal, (elapsedMs) => replayPlayer.frame(elapsedMs));

  const jump = replay.playMs ? Math.round(ARROW_MS * replay.steps / replay.playMs) : 1;
  onGameKey(signal, (event) => {
    const { code } = event;
    if (code === "Space") replayPlayer.toggle();
    else if (letterOf(event) === "m") sounds.muted.value = !sounds.muted.value;
    else if (code === "ArrowLeft") replayPlayer.seek(replayPlayer.position.peek() - jump);
    else if (code === "ArrowRight") replayPlayer.seek(replayPlayer.position.peek() + jump);
    else return false;
    return true;
  });
  return { replayPlayer, sounds, playMs: replay.playMs };
}
