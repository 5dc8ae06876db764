import type { JSX } from "preact";
import { ShareButton } from "./ShareButton.tsx";

const THIS_COMPUTER = /^https?:\/\/(localhost|127\.|\[::1\])/;

interface Props {
  url: string;
  label: string;
  primary?: boolean;
}

/** A link that others are to open, with a warning if they cannot. */
export function LinkToSend({ url, label, primary }: Props): JSX.Element {
  return (
    <>
      <div class="field-row">
        <input
          readOnly
          value={url}
          aria-label={label}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <span class="needs-script">
          <ShareButton primary={primary} url={url} label="Send link" />
        </span>
      </div>
      {THIS_COMPUTER.test(url) && (
        <small class="warning">
          This address works only on this computer. For other devices, open the arcade at its
          network address.
        </small>
      )}
    </>
  );
}
