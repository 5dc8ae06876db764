import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog.tsx";
import { formatNumber } from "../../ui/format.ts";
import { nameInText } from "../../ui/player_words.ts";
import { startQuery } from "../address.ts";
import { exitUrl } from "../purpose.ts";
import type { Session } from "../session.ts";
import { Help } from "./Help.tsx";

/** A race or a try has its mode and options settled. */
export function PurposeStart({ session, note }: { session: Session; note?: string }): JSX.Element {
  const { mode, ui } = session.loaded.value ?? {};
  const rival = session.ghost.value?.replay;
  const ghost = ui?.mode.stepMs
    ? "Their ghost plays beside you, and cannot touch you."
    : "You see their pace, move for move.";
  return (
    <Dialog
      title={rival ? `Beat ${formatNumber(rival.score)}` : `${session.game.title} ${mode?.title}`}
    >
      {note && <p class="warning" role="status">{note}</p>}
      <p>
        {rival
          ? `The same field that ${nameInText(rival.player)} had. ${ghost}`
          : "Everyone in the contest gets the same field."}
      </p>
      <p class="quiet">
        {rival ? "A race goes on no board." : "Start uses one try. Your best counts."}
      </p>
      <button type="button" class="button primary large" onClick={() => session.start({})}>
        Start
      </button>
      <Help lines={ui?.help} />
      <nav class="links" aria-label="More">
        {rival
          ? <a href={startQuery(mode?.id ?? "")}>Play on your own</a>
          : <a href={exitUrl(session.purpose.value)}>Back to the contest</a>}
      </nav>
    </Dialog>
  );
}
