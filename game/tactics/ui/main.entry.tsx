import type { GameUi, Interlude } from "@/client/game_ui.ts";
import { CAMPAIGN } from "../rules/campaign.ts";
import {
  MARCH_ON,
  pointsForWin,
  SCORING,
  STOP,
  TACTICS_MODES,
  type TacticsEvent,
  type TacticsState,
  TURN_LIMIT,
} from "../rules/rules.ts";
import { unitsOf } from "../rules/units.ts";
import { TacticsController } from "./controller.ts";
import { listen } from "./input.ts";
import { Panel } from "./Panel.tsx";
import { TacticsView } from "./view.ts";

const POINTS = `A win scores ${SCORING.win}, plus ${SCORING.perTurnLeft} for each turn left, ` +
  `less ${SCORING.perLoss} for each unit lost, but never under ${SCORING.least}. ` +
  `If the run ends in a defeat, that battle scores ${SCORING.perKill} a kill.`;

export function createUi(
  id: keyof typeof TACTICS_MODES,
): GameUi<TacticsState, TacticsEvent, TacticsView> {
  const mode = TACTICS_MODES[id];
  return {
    mode,
    help: [
      { topic: "Mouse", text: "Click a unit, then a tile or a target. Right-click goes back." },
      {
        topic: "Keys",
        text: "Arrows and Enter choose; Esc goes back. N next unit or target, 1 move, 2 attack, " +
          "3 wait, H heal, E end turn, X danger, V enemy speed.",
      },
      {
        topic: "Touch",
        text: "Tap a unit, then a tile. Tap a target for a forecast, and again to act.",
      },
      {
        topic: "Rules",
        text: `Defeat every enemy within ${TURN_LIMIT} turns. There are no dice. ${POINTS}`,
      },
    ],
    createView: (surface) => new TacticsView(surface, mode),

    createInput(run, surface, view) {
      const controller = new TacticsController(run, view.playbackFrom(run.state()), surface);
      listen(controller, surface, view.layout);
      view.marks = () => run.signal.aborted ? {} : controller.marks.value;
      return {
        Panel: () => <Panel controller={controller} isCampaign={view.isCampaign} />,
        cancel: () => controller.back(),
      };
    },

    interlude,
  };
}

function interlude(state: TacticsState): Interlude | null {
  if (state.outcome || state.phase === "player") return null;
  return state.phase === "lost" ? defeat(state) : victory(state);
}

function defeat(state: TacticsState): Interlude {
  const { retry, perKill } = SCORING;
  const cause = unitsOf(state, "player").length > 0 ? "Time ran out." : "Your company has fallen.";
  return {
    title: "Defeat",
    text: `${cause} A retry costs ${retry} points. Stop ends the run, and adds ${perKill} ` +
      `for each kill in this battle: +${perKill * state.kills}.`,
    action: "Retry",
    move: MARCH_ON,
    alternative: { action: "Stop", move: STOP },
  };
}

function victory(state: TacticsState): Interlude {
  const { title, briefing } = CAMPAIGN[state.battle];
  const points = pointsForWin(state);
  const floor = points === SCORING.least ? ` A win never scores under ${points}.` : "";
  return {
    title: `Victory: +${points}`,
    text: `Won in turn ${state.turn}, with ${state.fallen.length || "none"} fallen.${floor} ` +
      `Next: ${title}. ${briefing}`,
    action: "March on",
    move: MARCH_ON,
  };
}
