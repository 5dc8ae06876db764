import { effect } from "@preact/signals";
import type { MatchUi } from "@/client/live/match_ui.ts";
import { DUEL, duel, type DuelEvent, type DuelState } from "../rules/duel.ts";
import { DuelView } from "./duel_view.ts";
import { Viewpoint } from "./duel_viewpoint.ts";
import { DuelPanel } from "./DuelPanel.tsx";
import { connectControls, controlsHelp } from "./input.ts";

const RULES =
  `End a unit's move on a flag to take it; it stays yours until the enemy does the same. ` +
  `Each of your flags scores a point as your turn begins, and each kill scores one. ` +
  `The first to ${DUEL.goal} wins, or else the leader after ${DUEL.turns} turns. ` +
  `A fallen unit returns to where it started when your turn ends. ` +
  `In the very first turn only ${DUEL.openingActions} units act. There are no dice.`;

export function createUi(): MatchUi<DuelState, DuelEvent, DuelView> {
  return {
    rules: duel,
    help: [...controlsHelp(), { topic: "Rules", text: RULES }],
    createView: (surface, seat) => new DuelView(surface, new Viewpoint(seat)),

    createInput(match, surface, view) {
      const { battle, viewpoint } = view;
      const run = { ...match, watching: () => true };
      const controller = connectControls(run, surface, battle, viewpoint.battleOf(match.state()));
      view.names = match.names;
      // A match can end in the middle of an order, as on time.
      const stop = effect(() => {
        if (match.over.value) controller.deselect();
      });
      match.signal.addEventListener("abort", stop);
      return {
        Panel: () => <DuelPanel controller={controller} match={match} />,
        cancel: () => controller.back(),
      };
    },
  };
}
