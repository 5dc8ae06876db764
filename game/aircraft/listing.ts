import { type GameListing, listModes } from "@/core/listing.ts";
import { ARCADE_MODES } from "./rules/arcade/rules.ts";
import { STAGES } from "./rules/arcade/stages.ts";
import { classic } from "./rules/classic.ts";

export const aircraft: GameListing = {
  id: "aircraft",
  title: "Aircraft War",
  description: "Aim with the mouse, thin the swarm and bring down the boss.",
  accent: "#4cd7ff",
  modes: listModes({ classic, ...ARCADE_MODES }, {
    classic: {
      title: "Classic",
      description: "One life, two levels and a boss. Only victories are ranked.",
      ui: "classic",
    },
    arcade: {
      title: "Arcade",
      description: "Free flight through five looping stages, with chains, bombs and bosses.",
    },
    daily: {
      title: "Daily",
      description: "One pass through today's stages, the same for everyone.",
      daily: true,
    },
    practice: {
      title: "Practice",
      description: "Any Arcade stage that you have reached. Unranked.",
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
