import type { JSX } from "preact";
import type { HelpLine } from "@/client/cabinet.ts";

export function Help({ lines = [] }: { lines?: HelpLine[] }): JSX.Element {
  return (
    <dl class="help">
      {lines.map(({ device, text }) => (
        <div key={device} data-device={device}>
          <dt>{device}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
