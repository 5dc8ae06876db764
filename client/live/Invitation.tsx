import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameForm } from "../play/screens/NameForm.tsx";
import { Action } from "../ui/Action.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { LinkToSend } from "../ui/LinkToSend.tsx";
import { nameInText } from "../ui/player_words.ts";
import { QrCode, type QrCodeProps } from "../ui/QrCode.tsx";
import type { MatchSync } from "./match_sync.ts";
import { describeFailure } from "./status_words.ts";

export interface InvitationProps {
  /** Such as "Gomoku · 5 min + 3 s · Rated". */
  terms: string;
  qr: QrCodeProps | null;
  viewerId: string | null;
}

type Props = InvitationProps & { sync: MatchSync };

/** A match that waits for its second player. Opening its link takes no seat: only Accept does. */
export function Invitation(props: Props): JSX.Element {
  return props.sync.seat.value === null ? <Guest {...props} /> : <Host {...props} />;
}

function Host({ sync, terms, qr }: Props): JSX.Element {
  const { url, opponent, listed, seats } = sync.match.value;
  const player = seats.find(Boolean)?.player;
  return (
    <Dialog title={opponent ? `Waiting for ${nameInText(opponent)}` : "Invite a friend"}>
      <p class="quiet">{terms}</p>
      {qr && <QrCode {...qr} />}
      <LinkToSend primary url={url} label="The match's link" />
      <p class="quiet">The match begins when they accept.{listed && " It is in the lobby too."}</p>
      {player && <NameForm player={player} renamed={() => sync.refresh()} />}
      <Failure sync={sync} />
      <Action run={() => sync.act({ action: "abort" })}>Cancel the match</Action>
    </Dialog>
  );
}

function Guest({ sync, terms, viewerId }: Props): JSX.Element {
  const { seats, opponent } = sync.match.value;
  const [joining, setJoining] = useState(false);
  const inviter = seats.find(Boolean)?.player;
  const host = inviter ? nameInText(inviter) : "Someone";
  if (opponent && opponent.id !== viewerId) {
    return (
      <Dialog title={`${host} has invited ${nameInText(opponent)}`}>
        <p class="quiet">{terms}</p>
        <p>Stay here to watch it begin.</p>
      </Dialog>
    );
  }
  const join = (): void => {
    setJoining(true);
    sync.join().then(() => setJoining(false));
  };
  return (
    <Dialog title={`${host} invites you`}>
      <p>{terms}</p>
      <p class="quiet">{`${seats[0] ? "They move" : "You move"} first. No sign-up needed.`}</p>
      <Failure sync={sync} />
      <div class="actions">
        <Action primary disabled={joining} run={join}>Accept</Action>
        {opponent
          ? <Action run={() => sync.act({ action: "decline" })}>Decline</Action>
          : <a class="button" href="/lobby">Not now</a>}
      </div>
    </Dialog>
  );
}

function Failure({ sync }: { sync: MatchSync }): JSX.Element | null {
  const failure = sync.failure.value;
  return failure && <p class="warning" role="alert">{describeFailure(failure)}</p>;
}
