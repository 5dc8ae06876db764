import type { JSX } from "preact";
import type { Contest } from "@/schemas/contests.ts";
import { formatCode } from "./words.ts";

/** The ways in, for those who may pass them on. */
export function JoinCode({ contest }: { contest: Contest }): JSX.Element | null {
  const { code, joinUrl, locked } = contest;
  if (!code || !joinUrl) return null;
  const { host, pathname } = new URL(joinUrl);
  return (
    <div class="join-code" data-locked={locked}>
      <div>
        <img src={`${pathname}/qr`} alt="QR code of the link to join" width="200" height="200" />
        {locked && <mark>Door locked</mark>}
      </div>
      <p>
        <span>
          Join at{" "}
          <b>
            {host}
            <wbr />/join
          </b>
        </span>{" "}
        <strong>{formatCode(code)}</strong>
      </p>
    </div>
  );
}
