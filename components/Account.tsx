// The cards of the account page. They are plain forms, and work without JavaScript.

import type { ComponentChildren, JSX } from "preact";
import type { Account, AccountForm, Device, Player } from "@/schemas/players.ts";
import { Age } from "./Age.tsx";

interface FormProps {
  /** Whose page it is. Another window may have signed in as someone else since. */
  player: Player;
  action: AccountForm["action"];
  fields?: Record<string, string>;
  /** The id of the card to come back to. */
  card?: string;
  children: ComponentChildren;
}

function Form({ player, action, fields, card, children }: FormProps): JSX.Element {
  return (
    <form method="post" action={card ? `/account#${card}` : "/account"}>
      {Object.entries({ player: player.id, action, ...fields }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

type ConfirmProps = FormProps & { opener: string; confirm: string; open?: boolean };

/** The opener stays where it is, so a second press only closes it again. */
function Confirm({ opener, confirm, open, children, ...form }: ConfirmProps): JSX.Element {
  return (
    <details open={open}>
      <summary class="button">{opener}</summary>
      <Form {...form}>
        <p class="warning">{children}</p>
        <button type="submit" class="button danger">{confirm}</button>
      </Form>
    </details>
  );
}

export interface RejectedName {
  name: string;
  reason: string;
}

export function NameCard(
  { player, rejected }: { player: Player; rejected?: RejectedName },
): JSX.Element {
  return (
    <section class="card">
      <h2>Your name</h2>
      <Form player={player} action="rename">
        <div class="field-row">
          <input
            name="name"
            aria-label="Your name"
            dir="auto"
            value={rejected?.name ?? player.name}
            required
          />
          <button type="submit" class="button">Rename</button>
          <output>{rejected?.reason}</output>
        </div>
      </Form>
    </section>
  );
}

interface RecoveryProps {
  player: Player;
  createdAt: string | null;
  nonce: string;
  /** The key, if it has just been made. */
  children?: ComponentChildren;
}

export function RecoveryCard({ player, createdAt, nonce, children }: RecoveryProps): JSX.Element {
  const form = { player, action: "key", fields: { nonce }, card: "key" } as const;
  return (
    <section class="card" id="key">
      <h2>Recovery key</h2>
      {children || (createdAt
        ? (
          <>
            <p class="quiet">
              You made yours{" "}
              <Age time={createdAt} />. It signs you in anywhere, as often as you need.
            </p>
            <Confirm {...form} opener="Replace my key" confirm="Make a new key">
              Your old key will stop working. Your devices stay signed in.
            </Confirm>
          </>
        )
        : (
          <>
            <p class="quiet">
              A key brings back your saves and scores if you clear your cookies or lose this device.
            </p>
            <Form {...form}>
              <button type="submit" class="button primary">Get a recovery key</button>
            </Form>
          </>
        ))}
    </section>
  );
}

interface DevicesProps {
  player: Player;
  devices: Device[];
  /** A sign-in code that has just been made. */
  code?: { text: string; minutes: number; url: string };
}

export function DevicesCard({ player, devices, code }: DevicesProps): JSX.Element {
  return (
    <section class="card" id="devices">
      <h2>Your devices</h2>
      <ul class="devices">
        {devices.toSorted((a, b) => Number(b.current) - Number(a.current)).map((device) => (
          <DeviceRow key={device.id} player={player} device={device} />
        ))}
      </ul>
      {code && <output class="code" translate={false}>{code.text}</output>}
      <p class="quiet">
        {code
          ? `Type it at ${code.url} within ${code.minutes} minutes. It works once.`
          : "Take your saves and scores to a phone or another browser."}
      </p>
      <Form player={player} action="code" card="devices">
        <button type="submit" class="button">Get a sign-in code</button>
      </Form>
    </section>
  );
}

function DeviceRow({ player, device }: { player: Player; device: Device }): JSX.Element {
  const { id, current, activeAt } = device;
  const label = device.label ?? "Unknown device";
  return (
    <li>
      <div class="grow">
        {label}
        {current && <span class="badge">This one</span>}
        {!current && activeAt && <p class="quiet">Last active {activeAt.slice(0, 10)}</p>}
      </div>
      {!current && (
        <Form player={player} action="remove-device" fields={{ device: id }} card="devices">
          <button type="submit" class="button" aria-label={`Sign out ${label}`}>Sign out</button>
        </Form>
      )}
    </li>
  );
}

/** Whether signing out here would leave no way back in. */
export function isOnlyWayIn({ devices, recoveryKeyCreatedAt }: Account): boolean {
  return recoveryKeyCreatedAt === null && devices.every(({ current }) => current);
}

interface LeaveProps {
  player: Player;
  account: Account;
  /** Opens the warning: the player tried to sign out from a page that did not have it. */
  warned?: boolean;
}

export function LeaveCard({ player, account, warned }: LeaveProps): JSX.Element {
  const signOut = { player, action: "sign-out", card: "leave" } as const;
  return (
    <section class="card" id="leave">
      <h2>Your data</h2>
      <a class="button" href="/api/player/export">Download all my data</a>
      {isOnlyWayIn(account)
        ? (
          <Confirm
            {...signOut}
            fields={{ confirmed: "yes" }}
            opener="Sign out"
            confirm="Sign out for good"
            open={warned}
          >
            You have no recovery key and no other device. If you sign out now, you can never get
            back to your saves or play under this name's scores again. Get a recovery key first.
          </Confirm>
        )
        : (
          <Confirm {...signOut} opener="Sign out" confirm="Sign out of this browser">
            To come back, you will need {account.recoveryKeyCreatedAt
              ? "your recovery key"
              : "a sign-in code from another of your devices"}.
          </Confirm>
        )}
      <Confirm player={player} action="delete" opener="Delete me" confirm="Delete everything">
        This deletes your name, saves, scores and replays. It cannot be undone.
      </Confirm>
    </section>
  );
}
