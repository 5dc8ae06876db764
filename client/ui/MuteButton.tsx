import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";

export function MuteButton({ muted }: { muted: Signal<boolean> }): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-label="Mute"
      title="Mute (M)"
      aria-pressed={muted.value}
      // Keeps the focus away, or the next Space would press this instead of playing.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => muted.value = !muted.value}
    >
      <Icon name={muted.value ? "muted" : "sound"} />
    </button>
  );
}
