// The cards of the account page. They are plain forms, and work without JavaScript.

import type { ComponentChildren, JSX } from "preact";
import { Age } from "@/client/ui/Age.tsx";
import { type Account, type Device, LOCKED_NAME, type Player } from "@/schemas/players.ts";
import { Confirm, Form } from "./AccountForms.tsx";

export interface RejectedName {
  name: string;
  reason: string;
}

export function NameCard(
  { player, rejected, locked }: { player: Player; rejected?: RejectedName; locked: boolean },
): JSX.Element {
  return (
    <section class="card">
      <h2>Your name</h2>
      {locked
        ? (
          <p>
            <bdi>
              <b>{player.name}</b>
            </bdi>. {LOCKED_NAME}
          </p>
        )
        : (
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
        )}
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

interface SignOutProps {
  player: Player;
  account: Account;
  /** Opens the warning: the player tried to sign out from a page that did not have it. */
  warned?: boolean;
}

interface DevicesProps extends SignOutProps {
  /** A sign-in code that has just been made. */
  code?: { text: string; minutes: number; url: string };
}

export function DevicesCard({ code, ...props }: DevicesProps): JSX.Element {
  const { player, account: { devices } } = props;
  return (
    <section class="card" id="devices">
      <h2>Your devices</h2>
      <ul class="devices">
        {devices.toSorted((a, b) => Number(b.current) - Number(a.current)).map((device) => (
          <DeviceRow key={device.id} {...props} device={device} />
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

function DeviceRow({ device, ...props }: SignOutProps & { device: Device }): JSX.Element {
  const { id, current, activeAt } = device;
  const label = device.label ?? (current ? "This browser" : "Unknown device");
  return (
    <li>
      <div>
        {label}
        <p class="quiet">
          {current ? "In use now" : activeAt && `Last active ${activeAt.slice(0, 10)}`}
        </p>
      </div>
      {current ? <SignOutHere {...props} /> : (
        <Confirm
          player={props.player}
          action="remove-device"
          fields={{ device: id }}
          card="devices"
          opener="Sign out"
          confirm="Sign out that device"
        >
          It will need a sign-in code or your recovery key to come back.
        </Confirm>
      )}
    </li>
  );
}

/** Whether signing out here would leave no way back in. */
export function isOnlyWayIn({ devices, recoveryKeyCreatedAt }: Account): boolean {
  return recoveryKeyCreatedAt === null && devices.every(({ current }) => current);
}

function SignOutHere({ player, account, warned }: SignOutProps): JSX.Element {
  const form = { player, action: "sign-out", card: "devices", opener: "Sign out" } as const;
  if (isOnlyWayIn(account)) {
    return (
      <Confirm {...form} fields={{ confirmed: "yes" }} confirm="Sign out for good" open={warned}>
        You have no recovery key and no other device. If you sign out now, you can never get back to
        this player or these saves. Get a recovery key first.
      </Confirm>
    );
  }
  const wayBack = account.recoveryKeyCreatedAt ? "your recovery key" : "a code from another device";
  return (
    <Confirm {...form} confirm="Sign out of this browser">
      To come back, you will need {wayBack}.
    </Confirm>
  );
}

export function DataCard({ player }: { player: Player }): JSX.Element {
  return (
    <section class="card">
      <h2>Your data</h2>
      <a class="button" href="/api/player/export">Download all my data</a>
      <Confirm player={player} action="delete" opener="Delete me" confirm="Delete everything">
        This deletes your name, saves, scores, replays and bots. It cannot be undone.
      </Confirm>
    </section>
  );
}
