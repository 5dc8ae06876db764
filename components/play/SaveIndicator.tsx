import type { JSX } from "preact";
import type { Journal } from "@/client/saves/journal.ts";

const LABELS = {
  saved: "Saved",
  saving: "Saving…",
  device: "Offline · saved on this device",
  unsaved: "Offline · not saved",
};

const DEVICE_ONLY_LABELS = {
  device: "Unranked · saved on this device",
  unsaved: "Unranked · not saved",
};

export function SaveIndicator({ journal }: { journal: Journal }): JSX.Element {
  const status = journal.conflict.value ? "unsaved" : journal.status.value;
  let label = LABELS[status];
  if (journal.conflict.value) label = "Not saved";
  else if (journal.copy.deviceOnly) {
    label = DEVICE_ONLY_LABELS[status === "device" ? status : "unsaved"];
  }
  return <span class="save-status" data-status={status}>{label}</span>;
}
