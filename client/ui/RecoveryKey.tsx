import type { JSX } from "preact";
import { CopyButton } from "./CopyButton.tsx";

export interface RecoveryKeyProps {
  secret: string;
  signInUrl: string;
}

/** A key just made, with the ways to keep it. */
export function RecoveryKey({ secret, signInUrl }: RecoveryKeyProps): JSX.Element {
  const file = `Replay Arcade recovery key\n\n${secret}\n\nType it at ${signInUrl}\n`;
  return (
    <div class="recovery-key">
      <output translate={false}>{secret}</output>
      <p class="quiet">
        Keep it safe: it is shown only now, and whoever types it at {signInUrl} plays as you.
      </p>
      <div class="actions">
        <a
          class="button"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          download="replay-arcade-recovery-key.txt"
        >
          Download
        </a>
        <CopyButton text={secret} />
      </div>
    </div>
  );
}
