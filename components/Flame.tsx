import type { JSX } from "preact";

/** The sign of a streak. */
export function Flame({ lit }: { lit: boolean }): JSX.Element {
  return (
    <svg class="flame" data-lit={lit} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M13 1c1 5 7 7 7 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C9 7 10 3.5 13 1z" />
      <path d="M12 13c1 2 3.5 3 3.5 5.5a3.5 3.5 0 0 1-7 0c0-2.5 2.5-3.5 3.5-5.5z" />
    </svg>
  );
}
