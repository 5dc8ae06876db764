// What menus, boards and the API say about the game.

import { type GameListing, listModes } from "@/core/listing.ts";
import { MODE_APIS } from "./api.ts";
import { MODES } from "./rules/rules.ts";

export const templateGame: GameListing = {
  id: "template-id",
  title: "Template Title",
  description: "Gather gems on a floor that falls away behind you.",
  accent: "#4fe3b0",
  modes: listModes(MODES, MODE_APIS, {
    classic: { title: "Classic", description: "Twenty steps, and no way back." },
    daily: { title: "Daily", description: "One floor, the same for everyone today.", daily: true },
  }),
};
