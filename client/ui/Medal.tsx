import type { JSX } from "preact";

/** For ranks 1, 2 and 3 in a daily challenge that has closed. */
const METALS = ["Gold", "Silver", "Bronze"];

/** Nothing for a rank that wins none. */
export function Medal({ rank }: { rank: number }): JSX.Element | null {
  const metal = METALS[rank - 1];
  if (!metal) return null;
  return (
    <svg
      class="medal"
      data-rank={rank}
      viewBox="0 0 24 24"
      role="img"
      aria-label={`${metal} medal`}
    >
      <path d="M4 0h6l4 9H8zM20 0h-6l-4 9h6z" opacity=".55" />
      <circle cx="12" cy="15" r="8.5" />
      <text x="12" y="19">{rank}</text>
    </svg>
  );
}
