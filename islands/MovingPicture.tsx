import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { eachFrame } from "@/client/canvas/loop.ts";
import { recall, remember } from "@/client/preferences.ts";
import { reducedMotion } from "@/client/reduced_motion.ts";
import { type DrawClip, loadClip } from "@/client/replay/clip_player.ts";
import { Icon } from "@/client/ui/Icon.tsx";
import { loadUi } from "@/game/load_ui.ts";

const PAUSED = "home.paused";

/** Plays a clip over the still picture that it is laid on. If that fails, the picture stays. */
export default function MovingPicture({ clipUrl }: { clipUrl: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const draw = useRef<Promise<DrawClip>>();
  const lifetime = useRef(new AbortController()).current;
  const [paused, setPaused] = useState(() => recall(PAUSED) !== null);
  const [welcome, setWelcome] = useState(false);
  const [inView, setInView] = useState(false);
  const [drawn, setDrawn] = useState(false);

  useEffect(() => {
    const { signal } = lifetime;
    const calm = reducedMotion();
    const review = (): void => setWelcome(document.readyState === "complete" && !calm.matches);
    calm.addEventListener("change", review, { signal });
    addEventListener("load", review, { signal });
    review();
    const observer = new IntersectionObserver((changes) =>
      changes.forEach(({ isIntersecting }) => setInView(isIntersecting))
    );
    if (canvas.current) observer.observe(canvas.current);
    signal.addEventListener("abort", () => observer.disconnect());
    return () => lifetime.abort();
  }, []);

  // A hidden tab gets no frames, so it needs no case of its own.
  const playing = welcome && inView && !paused;
  useEffect(() => {
    if (!playing || !canvas.current) return;
    const showing = new AbortController();
    draw.current ??= loadClip(clipUrl, loadUi, canvas.current, lifetime.signal);
    draw.current.then(
      (frame) => eachFrame(showing.signal, (elapsedMs) => frame(elapsedMs) && setDrawn(true)),
      () => setWelcome(false),
    );
    return () => showing.abort();
  }, [playing]);

  const toggle = (): void => {
    remember(PAUSED, paused ? null : "yes");
    setPaused(!paused);
  };
  return (
    <>
      <canvas ref={canvas} data-drawn={welcome && drawn} aria-hidden="true" />
      {welcome && (
        <button
          type="button"
          class="tool"
          aria-label={paused ? "Play the replay" : "Pause the replay"}
          onClick={toggle}
        >
          <Icon name={paused ? "play" : "pause"} />
        </button>
      )}
    </>
  );
}
