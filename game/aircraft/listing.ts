import type { GameListing } from "../listing.ts";
import { classic } from "./classic.ts";

export const aircraft: GameListing = {
  id: "aircraft",
  title: "Aircraft War",
  description: "Aim with the mouse, thin the swarm and bring down the boss.",
  accent: "#4cd7ff",
  modes: [
    {
      id: "classic",
      title: "Classic",
      description: "One life, two levels and a boss. Only victories are ranked.",
      ranked: true,
      rules: classic,
    },
  ],
};
