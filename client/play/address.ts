// The address always names what is on screen, so a reload or a copied link opens the same.

import type { Wanted } from "../saves/library.ts";

export type PageAddress = Omit<Wanted, "game"> & {
  /** The start screen, even if there is a save. */
  fresh?: boolean;
};

/** Read in the browser, since the page that is kept for offline use is the same for every query. */
export function readPageAddress(): PageAddress {
  const query = new URLSearchParams(location.search);
  const [mode, slot, run] = ["mode", "slot", "run"].map((name) => query.get(name) || undefined);
  return { mode, slot: slot ? Number(slot) : undefined, run, fresh: query.has("new") };
}

export function startQuery(mode: string): string {
  return `?mode=${mode}&new`;
}

export function runUrl({ game, mode, run }: { game: string; mode: string; run: string }): string {
  return `/play/${game}?mode=${mode}&run=${run}`;
}

export function showAddress(url: string): void {
  history.replaceState(null, "", url);
}
