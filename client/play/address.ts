// The address always names what is on screen, so a reload or a copied link opens the same.

import type { GameInfo } from "@/core/listing.ts";
import type { Wanted } from "../saves/library.ts";
import { type Purpose, purposeOf } from "./purpose.ts";

type RunName = Record<"game" | "mode" | "run", string>;

export type PageAddress = Omit<Wanted, "game"> & {
  /** The start screen, even if there is a save. */
  fresh?: boolean;
};

/** Read in the browser, since the page that is kept for offline use is the same for every query. */
export function readPageAddress(): PageAddress {
  const query = new URLSearchParams(location.search);
  const { mode, slot, run, ...rest } = Object.fromEntries([...query].filter(([, value]) => value));
  return {
    mode,
    slot: slot ? Number(slot) : undefined,
    run,
    ...purposeOf(rest),
    fresh: query.has("new"),
  };
}

/** Where a newcomer begins. */
export function playUrl({ id, featured }: GameInfo): string {
  return featured ? `/play/${id}?mode=${featured}` : `/play/${id}`;
}

export function startQuery(mode: string, purpose: Purpose = {}): string {
  return `?${new URLSearchParams({ mode, ...purpose })}&new`;
}

/** Goes on with the player's race against `run`, or offers to start one. */
export function raceUrl({ game, mode, run }: RunName): string {
  return `/play/${game}?mode=${mode}&rival=${run}`;
}

export function runUrl({ game, mode, run }: RunName): string {
  return `/play/${game}?mode=${mode}&run=${run}`;
}

export function showAddress(url: string): void {
  history.replaceState(null, "", url);
}
