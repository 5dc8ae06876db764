import type { JSX } from "preact";
import type { HelpLine } from "../../game_ui.ts";

export function Help({ lines = [] }: { lines?: HelpLine[] }): JSX.Element {
  return (
    <dl class="help">
      {lines.map(({ topic, text }) => (
        <div key={topic} data-topic={topic}>
          <dt>{topic}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
