import type { ComponentChildren, JSX } from "preact";

/** Opens below its own button, so that a double click only closes it again. */
export function ConfirmDelete({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <details class="confirm">
      <summary class="button">Delete</summary>
      <div>{children}</div>
    </details>
  );
}
