import type { JSX } from "preact";
import { autoFire, toggleAutoFire } from "./auto_fire.ts";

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

export function AutoFireToggle(): JSX.Element {
  return <TouchButton label="Auto-fire" pressed={autoFire.value} act={toggleAutoFire} />;
}
