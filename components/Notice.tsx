import type { ComponentChildren, JSX } from "preact";

interface Props {
  text: ComponentChildren;
  action: string;
  href: string;
}

/** Stands where there is nothing to show, and says what to do next. */
export function Notice({ text, action, href }: Props): JSX.Element {
  return (
    <div class="card notice">
      <p>{text}</p>
      <a class="button primary" href={href}>{action}</a>
    </div>
  );
}
