import type { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

export function fireToggle(firing: Signal<boolean>): FunctionComponent {
  const toggle = (): void => {
    firing.value = !firing.value;
  };
  // A second finger makes no click while the first is steering, so pointers act on the way down.
  // Clicks are left to keyboards and screen readers, whose `detail` is 0.
  return () => (
    <button
      type="button"
      class="touch-button"
      aria-pressed={firing.value}
      onPointerDown={toggle}
      onClick={(event) => event.detail === 0 && toggle()}
    >
      Fire
    </button>
  );
}
