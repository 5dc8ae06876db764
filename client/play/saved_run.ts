import type { GameUi, View } from "../game_ui.ts";
import type { SaveSync } from "../saves/save_sync.ts";
import { ActiveRun, type RunHost } from "./active_run.ts";

/** A run in play whose moves go to a save. */
export class SavedRun {
  readonly active: ActiveRun;
  /** Nothing had been played when it was opened. */
  readonly isNew: boolean;

  constructor(ui: GameUi, view: View, readonly sync: SaveSync, host: Omit<RunHost, "moved">) {
    this.isNew = sync.copy.steps === 0;
    this.active = new ActiveRun(ui, view, sync.copy, {
      ...host,
      moved: (move, progress) => sync.record(ui.mode, progress, move),
    });
  }

  /** Seals all play so far in the save. `closing` first ends a run that is decided but still open. */
  seal({ closing = false } = {}): SaveSync {
    const { active, sync } = this;
    if (closing && active.closingMove) active.step(active.closingMove);
    sync.seal(active.ui.mode, active.progress);
    return sync;
  }
}
