import type { JSX } from "preact";
import { useState } from "preact/hooks";

export function ShareButton(): JSX.Element {
  const [copied, setCopied] = useState(false);
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(true);
    } catch {
      // A plain http:// address has no clipboard.
      prompt("The link to this replay:", location.href);
    }
  };
  return <button type="button" class="button" onClick={share}>{copied ? "Copied" : "Share"}
  </button>;
}
