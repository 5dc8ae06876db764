import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** Not modal, so that the bar above it stays usable. Its primary button takes the focus. */
export function Dialog({ title, wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    dialog.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [title]);

  return (
    // A new title makes new buttons, which the press guard then sees.
    <div key={title} class="overlay">
      <div
        ref={dialog}
        class={wide ? "dialog wide" : "dialog"}
        role="dialog"
        aria-labelledby="dialog-title"
      >
        <h2 id="dialog-title">{title}</h2>
        {children}
      </div>
    </div>
  );
}
