import type { ComponentChildren, JSX } from "preact";
import { Prose } from "./Prose.tsx";

interface Props {
  /** In lower case, it is the section's anchor. */
  title: string;
  lead?: string;
  children: ComponentChildren;
}

export function Section({ title, lead, children }: Props): JSX.Element {
  return (
    <section id={title.toLowerCase()}>
      <h2>{title}</h2>
      {lead && (
        <p class="quiet">
          <Prose text={lead} />
        </p>
      )}
      {children}
    </section>
  );
}
