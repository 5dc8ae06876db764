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
import { PHASE_HEADINGS, StatusLine } from "./hud.ts";
import { connectControls, controlsHelp } from "./input.ts";
import { changePace, restorePace } from "./pace.ts";
import { Panel } from "./Panel.tsx";
import { BattleView } from "./view.ts";

const POINTS = `A win scores ${SCORING.win}, plus ${SCORING.perTurnLeft} for each turn left, ` +
  `less ${SCORING.perLoss} for each unit lost, but never under ${SCORING.least}. ` +
  `If the run ends in a defeat, that battle scores ${SCORING.perKill} a kill.`;

export function createUi(
  id: keyof typeof TACTICS_MODES,
): GameUi<TacticsState, TacticsEvent, BattleView<TacticsState>> {
  const mode = TACTICS_MODES[id];
  const isCampaign = id === "campaign";
  return {
    mode,
    help: [
      ...controlsHelp("V enemy speed"),
      {
        topic: "Rules",
        text: `Defeat every enemy within ${TURN_LIMIT} turns. There are no dice. ${POINTS}`,
      },
    ],

    createView(surface) {
      const statusLine = new StatusLine(surface);
      return new BattleView<TacticsState>(surface, {
        headings: PHASE_HEADINGS,
        drawHud(layout, playback) {
          const shown = playback.shown.peek();
          statusLine.draw(layout, PHASE_HEADINGS[playback.phase.peek()], {
            battle: isCampaign ? `Battle ${shown.battle}/${CAMPAIGN.length}` : "",
            title: shown.title,
            turn: shown.turn,
            score: mode.score(shown),
          });
        },
      });
    },

    createInput(controls, surface, view) {
      const run = { ...controls, watching: controls.playing };
      const controller = connectControls(run, surface, view, run.state(), {
        v: (): void => changePace(controller.playback),
      });
      restorePace(controller.playback);
      return {
        Panel: () => <Panel controller={controller} isCampaign={isCampaign} />,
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
