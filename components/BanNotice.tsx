import type { JSX } from "preact";

export function BanNotice(): JSX.Element {
  return (
    <p class="warning">
      This arcade's host has banned you from the boards. You can still play and save, but your
      scores are not ranked, and only you can watch your replays.
    </p>
  );
}
