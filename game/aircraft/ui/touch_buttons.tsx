import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  label: string;
  pressed?: boolean;
  act(): void;
}

export function TouchButton({ label, pressed, act }: Props): JSX.Element {
  // A second finger makes no click while the first is steering, so pointers act on the way down.
  // Clicks are left to keyboards and screen readers, whose `detail` is 0.
  return (
    <button
      type="button"
      class="touch-button"
      aria-pressed={pressed}
      onPointerDown={act}
      onClick={(event) => event.detail === 0 && act()}
    >
      {label}
    </button>
  );
}

export function FireToggle({ firing }: { firing: Signal<boolean> }): JSX.Element {
  return (
    <TouchButton
      label="Fire"
      pressed={firing.value}
      act={() => firing.value = !firing.value}
    />
  );
}
