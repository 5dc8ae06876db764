import type { JSX } from "preact";
import { Icon } from "../../ui/Icon.tsx";

/** Nothing where the browser has no full screen to give, as on an iPhone. */
export function FullscreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      class="tool"
      aria-label="Full screen"
      title="Full screen"
      // Keeps the focus away, or the next Space would press this instead of playing.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen()}
    >
      <Icon name="fullscreen" />
    </button>
  );
}
