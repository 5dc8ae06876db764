import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action } from "./Action.tsx";

interface Props {
  /** Defaults to this page's. */
  url?: string;
  /** Goes before the link. */
  text?: string;
  label?: string;
  primary?: boolean;
}

/** Opens a phone's share sheet, or else copies. */
export function ShareButton({ url, text, label = "Share", primary }: Props): JSX.Element {
  const [copied, setCopied] = useState<{ url?: string }>();
  const share = async (): Promise<void> => {
    const message = [text, url ?? location.href].filter(Boolean).join("\n");
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      // It rejects when the player closes the sheet.
      return navigator.share({ text, url: url ?? location.href }).catch(() => {});
    }
    try {
      await navigator.clipboard.writeText(message);
      setCopied({ url });
    } catch {
      // A plain http:// address has no clipboard.
      prompt("Copy this:", message);
    }
  };
  return (
    <Action primary={primary} run={share}>{copied && copied.url === url ? "Copied" : label}</Action>
  );
}
