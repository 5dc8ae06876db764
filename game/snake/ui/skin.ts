import { settings } from "@/client/settings.ts";

export type Skin = Record<"shadow" | "edge" | "side" | "back" | "shine" | "spots", string>;

export const SKINS = {
  green: {
    shadow: "#08201d",
    edge: "#4c8416",
    side: "#86bf1b",
    back: "#b5e61d",
    shine: "#d3f55c",
    spots: "#5f9c18",
  },
  blue: {
    shadow: "#06162a",
    edge: "#1c4fb0",
    side: "#3a84f0",
    back: "#5fa8ff",
    shine: "#a5d2ff",
    spots: "#1f5fd0",
  },
} satisfies Record<string, Skin>;

/** To eyes that confuse red and green, a yellow-green snake is the colour of its oranges. */
export function skinName(): keyof typeof SKINS {
  return settings.safePalette.peek() ? "blue" : "green";
}
