import type { FunctionComponent, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { keepOffline } from "@/client/assets.ts";
import { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { trackLastInput } from "@/client/input/keys.ts";
import { SoundPlayer } from "@/client/sound.ts";
import { LoadFailure } from "@/client/ui/LoadFailure.tsx";
import { MuteButton } from "@/client/ui/MuteButton.tsx";
import { PageBar } from "@/client/ui/PageBar.tsx";
import { usePage } from "@/client/use_page.ts";
import type { GameInfo, PageInfo } from "@/core/listing.ts";
import { loadPage } from "@/game/load_page.ts";

export interface GamePageProps {
  game: Pick<GameInfo, "id" | "title">;
  page: PageInfo;
}

const Loading = (): JSX.Element => <p class="loading needs-script" role="status">Loading…</p>;
const Failed = (): JSX.Element => (
  <LoadFailure title="The page did not load" advice="Check the connection." />
);

export default function GamePage({ game, page }: GamePageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sounds, setSounds] = useState<SoundPlayer>();
  const [{ Panel }, show] = useState<{ Panel: FunctionComponent }>({ Panel: Loading });

  usePage(async (signal) => {
    if (!canvas.current) return;
    const sounds = new SoundPlayer(signal);
    setSounds(sounds);
    trackLastInput(canvas.current, signal);
    const surface = new FieldCanvas(canvas.current, sounds.play, signal);
    const createPage = await loadPage(game.id, page.id).catch(() => null);
    show({ Panel: createPage?.(surface, signal) ?? Failed });
    keepOffline();
  });

  return (
    <div class="game-page">
      <PageBar
        title={page.title}
        back={{ url: `/play/${game.id}`, label: `Back to ${game.title}` }}
      >
        {sounds && <MuteButton muted={sounds.muted} />}
      </PageBar>
      <main class="field">
        <canvas ref={canvas} role="img" aria-label={`${game.title} board`} />
        <Panel />
        <noscript class="loading">This page needs JavaScript.</noscript>
      </main>
    </div>
  );
}
