import type { GameUi } from "@/client/game_ui.ts";
import { blitz } from "../rules/blitz/rules.ts";
import type { BlitzEvent, BlitzState } from "../rules/blitz/state.ts";
import { CONTROLS_HELP, createInput } from "./arcade/controls.tsx";
import { FlightView } from "./arcade/view.ts";
import { BLITZ_STAGING } from "./blitz/staging.ts";

export function createUi(): GameUi<BlitzState, BlitzEvent, FlightView<BlitzState, BlitzEvent>> {
  return {
    mode: blitz,
    help: [...CONTROLS_HELP, {
      topic: "Rules",
      text: "Wipe out a whole formation, and catch its cell to grow your guns. " +
        "Close kills pay double. A hit costs your chain and some power.",
    }],
    createView: (surface) => new FlightView(surface, BLITZ_STAGING),
    createInput,
    lostTitle: "Time's up",
    figures: ({ blitz: { tally }, chain }) => [
      ["Formations", `${tally.cleared} of ${tally.sent}`],
      ["Best chain", `${chain.best}`],
      ["Hits taken", `${tally.hits}`],
    ],
  };
}
