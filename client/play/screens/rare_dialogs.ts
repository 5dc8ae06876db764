import { signal } from "@preact/signals";

/** Undefined until their download has ended, and null if it failed. */
export const rareDialogs = signal<typeof import("./RareDialog.tsx") | null | undefined>(undefined);

export async function loadRareDialogs(): Promise<void> {
  if (rareDialogs.peek()) return;
  rareDialogs.value = undefined;
  rareDialogs.value = await import("./RareDialog.tsx").catch(() => null);
}
