import { type GameListing, listModes } from "@/core/listing.ts";
import { MODE_APIS } from "./api.ts";
import { maze } from "./rules/maze/rules.ts";
import { SNAKE_MODES } from "./rules/rules.ts";

export const snake: GameListing = {
  id: "snake",
  title: "Snake",
  description: "Eat, grow, and keep out of your own way.",
  accent: "#b5e61d",
  modes: listModes({ ...SNAKE_MODES, maze }, MODE_APIS, {
    arcade: { title: "Arcade", description: "Quickens as you grow, with special food." },
    maze: {
      title: "Maze",
      description: "Eight gardens of hedges and portals.",
      quick: true,
      ui: "maze",
    },
    daily: {
      title: "Daily",
      description: "Arcade, the same for everyone today.",
      daily: true,
    },
    slow: { title: "Slow", description: "The original, with time to think." },
    normal: { title: "Normal", description: "The original, for quick fingers." },
    fast: { title: "Fast", description: "The original, flat out. Blink and you crash." },
  }),
};
