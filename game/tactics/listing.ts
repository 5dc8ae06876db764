import { type GameListing, listModes } from "@/core/listing.ts";
import { DUEL_API, MODE_APIS } from "./api.ts";
import { duel } from "./rules/duel.ts";
import { TACTICS_MODES } from "./rules/rules.ts";

export const tactics: GameListing = {
  id: "tactics",
  title: "Tactics",
  description: "Lead six companions through six battles. No dice: the forecast is the truth.",
  accent: "#b79bff",
  modes: listModes(TACTICS_MODES, MODE_APIS, {
    campaign: {
      title: "Campaign",
      description: "Six battles. Few turns and few losses score best.",
    },
    daily: {
      title: "Daily",
      description: "One skirmish, the same for everyone today.",
      daily: true,
      quick: true,
    },
  }),
  versus: [{
    id: "duel",
    title: "Duel",
    description: "Equal armies fight for three flags, on a new map each time.",
    rules: duel,
    api: DUEL_API,
  }],
};
