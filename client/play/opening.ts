import type { GameInfo, ModeInfo } from "@/core/listing.ts";
import { ApiError } from "../api.ts";
import type { GameUi, LoadUi, View } from "../game_ui.ts";
import { namesSave, type SaveLibrary } from "../saves/library.ts";
import type { SaveSync } from "../saves/save_sync.ts";
import type { PageAddress } from "./address.ts";
import type { Ghost } from "./ghost.ts";
import { type Purpose, purposeOf } from "./purpose.ts";

export interface LoadedMode {
  mode: ModeInfo;
  ui: GameUi;
  view: View;
}

/** All that an address names. */
export interface Opening extends Omit<LoadedMode, "view"> {
  /** The newest save that matches. */
  sync: SaveSync | null;
  purpose: Purpose;
  ghost: Ghost | null;
  /** Why there is less than the address asks for. */
  note?: string;
}

/** Null if the save or the mode's code is out of reach. */
export async function loadOpening(
  game: GameInfo,
  { fresh, ...wanted }: PageAddress,
  { library, loadUi, signedIn }: { library: SaveLibrary; loadUi: LoadUi; signedIn: boolean },
): Promise<Opening | null> {
  if (fresh) library.readCopies().then(() => library.reconcile(false));
  const sync = fresh ? null : await library.find({ ...wanted, game: game.id }, signedIn);
  if (sync instanceof ApiError) return null;
  const mode = game.modes.find(({ id }) => id === (sync?.copy ?? wanted).mode) ?? game.modes[0];
  const ui = await loadUi(game.id, mode).catch(() => null);
  if (!ui || (sync && !await library.fitState(sync, ui.mode))) return null;

  const purpose = purposeOf(sync?.copy ?? wanted);
  const { rival } = purpose;
  const ghost = rival
    ? await import("./ghost.ts").then(({ loadGhost }) => loadGhost(rival, ui.mode), () => null)
    : null;
  const opening = { mode, ui, sync, purpose, ghost };
  if (sync) return opening;
  if (rival && !ghost) return { ...opening, purpose: {}, note: "That run cannot be raced now." };
  return namesSave(wanted)
    ? { ...opening, note: "That run has been finished or deleted." }
    : opening;
}
