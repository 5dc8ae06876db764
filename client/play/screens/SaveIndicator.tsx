import type { JSX } from "preact";
import type { SaveSync } from "../../saves/save_sync.ts";

/** Nothing where there is no save to speak of: after a conflict, or an unranked run's end. */
export function SaveIndicator({ sync }: { sync: SaveSync }): JSX.Element | null {
  const status = sync.status.value;
  const { deviceOnly } = sync.copy;
  if (sync.conflict.value || (sync.closed && deviceOnly)) return null;
  const cause = deviceOnly ? "Unranked" : "Offline";
  const label = {
    saved: "Saved",
    saving: "Saving…",
    device: `${cause} · saved on this device`,
    unsaved: `${cause} · not saved`,
  }[status];
  return <span class="save-status" data-status={status}>{label}</span>;
}
