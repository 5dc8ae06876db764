import { recall, remember } from "@/client/preferences.ts";
import { PACES, type Playback } from "./playback.ts";

const PREFERENCE = "tactics-pace";

export function restorePace({ pace }: Playback): void {
  pace.value = PACES.find((choice) => choice === recall(PREFERENCE)) ?? "normal";
}

export function changePace({ pace }: Playback): void {
  pace.value = PACES[(PACES.indexOf(pace.value) + 1) % PACES.length];
  remember(PREFERENCE, pace.value);
}
