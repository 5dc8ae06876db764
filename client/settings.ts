import { effect, type Signal, signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

/** A value that this browser keeps, once the player changes it. */
export function remembered<Value extends number | boolean>(
  name: string,
  initial: Value,
): Signal<Value> {
  const stored = recall(name);
  const value = typeof initial === "number" ? Number(stored) : stored === "true";
  const setting = signal(stored === null || Number.isNaN(value) ? initial : value as Value);
  let changed = false;
  effect(() => {
    const text = `${setting.value}`;
    if (changed) remember(name, text);
    changed = true;
  });
  return setting;
}

/** The player's choices, for every game in this browser. Volumes go from 0 to 1. */
export const settings = {
  muted: remembered<boolean>("muted", false),
  musicVolume: remembered<number>("music-volume", 1),
  effectsVolume: remembered<number>("effects-volume", 1),
  shake: remembered<boolean>("shake", true),
  /** Tells things apart without relying on red against green. */
  safePalette: remembered<boolean>("safe-palette", false),
};
