import { type GameListing, listModes } from "@/core/listing.ts";
import { MODE_APIS } from "./api.ts";
import { ARCADE_MODES } from "./rules/arcade/rules.ts";
import { STAGES } from "./rules/arcade/stages.ts";
import { blitz } from "./rules/blitz/rules.ts";
import { classic } from "./rules/classic.ts";

export const aircraft: GameListing = {
  id: "aircraft",
  title: "Aircraft War",
  description: "Aim with the mouse, thin the swarm and bring down the boss.",
  accent: "#4cd7ff",
  featured: "blitz",
  modes: listModes({ classic, blitz, ...ARCADE_MODES }, MODE_APIS, {
    classic: {
      title: "Classic",
      description: "The original: one life, two levels and a boss. Win to get on the board.",
      ui: "classic",
    },
    blitz: {
      title: "Blitz",
      description: "Three minutes, and you can't die. Wipe out whole formations to grow your guns.",
      quick: true,
      ui: "blitz",
    },
    arcade: {
      title: "Arcade",
      description:
        "Three lives, five stages, five bosses, then round again, harder. How far can you get?",
    },
    daily: {
      title: "Daily",
      description:
        "Five stages, the same for everyone today. Try as often as you like: your best counts.",
      daily: true,
    },
    practice: {
      title: "Practice",
      description: "Rehearse any Arcade stage that you have reached. Scores stay off the board.",
      options: [{
        id: "stage",
        title: "Stage",
        choices: STAGES.map(({ name }, index) => ({
          value: index + 1,
          title: `${index + 1}. ${name}`,
        })),
      }],
    },
  }),
};
