import { signal } from "@preact/signals";
import { recall, remember } from "@/client/preferences.ts";

const NAME = "aircraft-auto-fire";

/** On at first where touch is the main way to point. Without it, a second finger fires. */
export const autoFire = signal(
  (recall(NAME) ?? `${matchMedia("(pointer: coarse)").matches}`) === "true",
);

export function toggleAutoFire(): void {
  autoFire.value = !autoFire.value;
  remember(NAME, `${autoFire.value}`);
}
