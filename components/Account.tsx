import type { JSX } from "preact";
import type { Player } from "@/schemas/players.ts";

/** What the last form led to. */
export interface AccountNews {
  rejected?: { name: string; reason: string };
  signIn?: { code: string; minutes: number; url: string };
}

export function Account(
  { player, rejected, signIn }: AccountNews & { player: Player },
): JSX.Element {
  return (
    <div class="columns">
      <form class="card" method="post">
        <h2>Your name</h2>
        <div class="field-row">
          <input
            name="name"
            aria-label="Your name"
            value={rejected?.name ?? player.name}
            required
          />
          <button type="submit" class="button" name="action" value="rename">Rename</button>
          <output>{rejected?.reason}</output>
        </div>
      </form>
      <form class="card" method="post" action="#device" id="device">
        <h2>Another device</h2>
        {signIn && <output class="code">{signIn.code}</output>}
        <p class="quiet">
          {signIn
            ? `Type it at ${signIn.url} within ${signIn.minutes} minutes. It works once.`
            : "Take your saves and scores to a phone or another browser."}
        </p>
        <button type="submit" class="button" name="action" value="code">Get a sign-in code</button>
      </form>
      <form class="card" method="post">
        <h2>Your data</h2>
        <a class="button" href="/api/player/export">Download all my data</a>
        <details>
          <summary class="button">Delete me</summary>
          <p>This deletes your name, saves, scores and replays. It cannot be undone.</p>
          <button type="submit" class="button danger" name="action" value="delete">
            Delete everything
          </button>
        </details>
      </form>
    </div>
  );
}
