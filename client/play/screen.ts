import type { Options } from "@/core/mode.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import type { Interlude } from "../game_ui.ts";
import type { Conflict } from "../saves/conflict.ts";
import type { RunStart } from "../saves/run_start.ts";
import type { ActiveRun } from "./active_run.ts";

export const COUNTDOWN = { from: 3, beatMs: 500 };

/** What a game's page shows. */
export type Screen =
  | { name: "loading" | "unavailable" | "playing" | "ended" | "leaving" | "unsaved" | "restarting" }
  | { name: "start"; note?: string }
  | { name: "starting"; start: RunStart }
  | { name: "startRefused"; start: RunStart; detail: string }
  | { name: "paused"; reopened: boolean }
  | { name: "countdown"; count: number }
  | { name: "interlude"; interlude: Interlude }
  | { name: "conflict"; conflict: Conflict }
  | { name: "slotsFull"; saves: SaveSummary[]; options: Options };

export const PAUSED: Screen = { name: "paused", reopened: false };

export function isInPlay({ name }: Screen): boolean {
  return name === "playing" || name === "countdown";
}

/** The pause menu, or a question that it has led to. */
export function isOnHold({ name }: Screen): boolean {
  return ["paused", "restarting", "leaving", "unsaved"].includes(name);
}

/** The dialog that the run itself calls for. */
export function dialogOf({ outcome, interlude }: ActiveRun): Screen | null {
  if (outcome) return { name: "ended" };
  return interlude && { name: "interlude", interlude };
}
