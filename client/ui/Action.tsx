import type { ComponentChildren, JSX } from "preact";

interface Props {
  run(): void;
  primary?: boolean;
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  children: ComponentChildren;
}

export function Action({ run, primary, disabled, pressed, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={() => run()}
    >
      {children}
    </button>
  );
}
