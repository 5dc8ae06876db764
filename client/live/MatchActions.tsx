import type { ComponentChildren, JSX } from "preact";
import { type Phrase, PHRASES } from "@/core/live.ts";
import type { ActionRequest, Offer } from "@/schemas/matches.ts";
import { Action } from "../ui/Action.tsx";
import type { MatchSync } from "./match_sync.ts";

interface Props {
  sync: MatchSync;
}

/** What a player or a spectator can do besides moving. */
export function MatchActions({ sync }: Props): JSX.Element {
  const { match, game, status, rated, rematch, offer, abortsAt, inputCount } = sync.match.value;
  const isPlayer = sync.seat.value !== null;
  const act = (body: ActionRequest) => (): void => void sync.act(body);
  const offering = (action: Offer, label: string, allowed = true): JSX.Element => (
    <Action
      key={action}
      primary={action === "rematch"}
      disabled={!allowed || offer?.kind === action}
      run={act({ action })}
    >
      {label}
    </Action>
  );
  const link = (label: string, href: string, primary = false): JSX.Element => (
    <a key={label} class={primary ? "button primary" : "button"} href={href}>{label}</a>
  );

  const buttons = [];
  if (status === "playing" && isPlayer) {
    const begun = abortsAt === null;
    if (!rated) buttons.push(offering("takeback", "Take back", inputCount > 0));
    buttons.push(
      offering("draw", "Draw", begun),
      <Popover key="resign" label={begun ? "Resign" : "Abort"}>
        <button
          type="button"
          class="button danger"
          onClick={act({ action: begun ? "resign" : "abort" })}
        >
          {begun ? "Yes, resign" : "Yes, call it off"}
        </button>
      </Popover>,
    );
  } else if (rematch) buttons.push(link("Next match", `/match/${rematch}`, true));
  else if (status === "finished" && isPlayer) buttons.push(offering("rematch", "Rematch"));
  else if (status !== "waiting") {
    buttons.push(link("Play a friend", `/match/new?game=${game}`, status !== "playing"));
  }
  if (status === "finished" && inputCount > 0) {
    buttons.push(link("Replay", `/match/${match}/replay`));
  }
  if (isPlayer && (status === "playing" || status === "finished")) {
    buttons.push(
      <Popover key="say" label="Say">
        {(Object.keys(PHRASES) as Phrase[]).map((phrase) => (
          <Action key={phrase} run={act({ action: "say", phrase })}>{PHRASES[phrase]}</Action>
        ))}
      </Popover>,
    );
  }
  return <div class="match-actions">{buttons}</div>;
}

/** Opens above its button, and closes when anything in it is pressed. */
function Popover({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <details name="match-popover">
      <summary class="button">{label}</summary>
      <div
        onClick={({ currentTarget }) => currentTarget.closest("details")?.removeAttribute("open")}
      >
        {children}
      </div>
    </details>
  );
}
