import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  title: ComponentChildren;
  back: { url: string; label: string };
  /** Its tools. */
  children?: ComponentChildren;
}

/** The top of a page whose field fills the window. */
export function PageBar({ title, back, children }: Props): JSX.Element {
  return (
    <header class="bar">
      <a class="tool" href={back.url} aria-label={back.label}>
        <Icon name="back" />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
