import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  kind?: "wide" | "title";
  /** A picture that goes with the title. */
  emblem?: string;
  children: ComponentChildren;
}

/** Not modal, so that the bar above it stays usable. Its primary button takes the focus. */
export function Dialog({ title, kind, emblem, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    dialog.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [title]);

  return (
    // A new title makes new buttons, which the press guard then sees.
    <div key={title} class="overlay" data-kind={kind}>
      <div
        ref={dialog}
        class="dialog"
        role="dialog"
        aria-labelledby="dialog-title"
      >
        <h2 id="dialog-title">{emblem && <img class="emblem" src={emblem} alt="" />}{title}</h2>
        {children}
      </div>
    </div>
  );
}
