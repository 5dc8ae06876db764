import { type GameListing, listModes } from "@/core/listing.ts";
import { SNAKE_MODES } from "./rules/rules.ts";

export const snake: GameListing = {
  id: "snake",
  title: "Snake",
  description: "Eat, grow, and keep out of your own way.",
  accent: "#b5e61d",
  modes: listModes(SNAKE_MODES, {
    arcade: { title: "Arcade", description: "Quickens as you grow, with special food." },
    daily: {
      title: "Daily",
      description: "Arcade, the same for everyone today.",
      daily: true,
    },
    slow: { title: "Slow", description: "The original, at 5 steps a second." },
    normal: { title: "Normal", description: "The original, at 20 steps a second." },
    fast: { title: "Fast", description: "The original, at 33 steps a second." },
  }),
};
