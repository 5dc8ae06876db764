import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ShareButton } from "@/client/ui/ShareButton.tsx";

/** Shares the page. Without JavaScript it could not, so there is then no button. */
export default function ShareLink(): JSX.Element | null {
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  return ready ? <ShareButton /> : null;
}
