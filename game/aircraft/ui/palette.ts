import { settings } from "@/client/settings.ts";

export const ACCENT = "#4cd7ff";
export const GOLD = "#ffcf70";
export const QUIET = "#a9b8dc";
export const NIGHT = "#04061a";

/** Of two things that differ in colour, the one for the player's palette as it is now. */
export function byPalette<Choice>(usual: Choice, safe: Choice): Choice {
  return settings.safePalette.peek() ? safe : usual;
}

export function dangerColour(): string {
  return byPalette("#ff5470", "#ff9d3d");
}
