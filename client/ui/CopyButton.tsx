import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "./Action.tsx";

/** Nothing where there is no clipboard: without JavaScript, or at a plain http:// address. */
export function CopyButton({ text }: { text: string }): JSX.Element | null {
  const [label, setLabel] = useState<string>();
  useEffect(() => setLabel(navigator.clipboard && "Copy"), []);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text)
      .then(() => setLabel("Copied"), () => setLabel("Could not copy"));
  return label ? <Action run={copy}>{label}</Action> : null;
}
