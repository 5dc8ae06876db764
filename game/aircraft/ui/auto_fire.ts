import { remembered } from "@/client/settings.ts";

/** On at first where touch is the main way to point. Without it, a second finger fires. */
export const autoFire = remembered("aircraft-auto-fire", matchMedia("(pointer: coarse)").matches);

export function toggleAutoFire(): void {
  autoFire.value = !autoFire.value;
}
