import type { JSX } from "preact";
import type { GameUi } from "@/client/game_ui.ts";
import { Action } from "@/client/ui/Action.tsx";
import { reviewUrl } from "../records/link.ts";
import { BLACK } from "../rules/board.ts";
import { gauntlet, type GauntletState, pointsFor } from "../rules/gauntlet.ts";
import { NumbersButton } from "./buttons.tsx";
import { GauntletController } from "./gauntlet_controller.ts";
import { bindBoard, inputHelp } from "./input.ts";
import { Opponents, SidePanel, Stone } from "./SidePanel.tsx";
import { type GomokuEvent, GomokuView } from "./view.ts";

export function createUi(): GameUi<GauntletState, GomokuEvent, GomokuView> {
  return {
    mode: gauntlet,
    help: [...inputHelp(""), {
      topic: "Rules",
      text: "You move first. Five or more in a row wins.",
    }],
    createView: (surface) => new GomokuView(surface, "Round"),

    createInput(run, surface, view) {
      const controller = new GauntletController(run, view);
      bindBoard(controller, surface, view);
      return { Panel: () => <GauntletPanel controller={controller} /> };
    },

    links: (state) => [["Review", reviewUrl({ ...state, players: ["", "Novice"] })]],
  };
}

function GauntletPanel({ controller }: { controller: GauntletController }): JSX.Element {
  const { state, run } = controller;
  const points = pointsFor(state.round, Math.floor(state.moves.length / 2) + 1);
  return (
    <SidePanel
      controller={controller}
      otherButtons={
        <>
          <NumbersButton controller={controller} />
          <Action run={run.restart}>Restart</Action>
          <Action run={run.exit}>Exit</Action>
        </>
      }
    >
      <Opponents black="You" white="Novice" />
      <h2>
        <Stone colour={state.result?.winner ?? BLACK} />
        {controller.status}
      </h2>
      <p class="quiet">Five in a row now scores {points}. Each move costs a point.</p>
    </SidePanel>
  );
}
