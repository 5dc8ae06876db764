import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { CAMPAIGN } from "../rules/campaign.ts";
import type { TacticsState } from "../rules/rules.ts";
import { unitsOf } from "../rules/units.ts";
import type { TacticsController } from "./controller.ts";
import { changePace } from "./pace.ts";
import { Announcements, Details, TerrainLine, TurnButtons, UnitMenu } from "./PanelParts.tsx";
import { type Advice, orderAdvice } from "./words.ts";

interface Props {
  controller: TacticsController<TacticsState>;
  isCampaign: boolean;
}

export function Panel({ controller, isCampaign }: Props): JSX.Element {
  const { state, playback } = controller;
  const teaching = isCampaign && state.battle === 1;
  const briefing = isCampaign ? CAMPAIGN[state.battle - 1].briefing : "";
  const [brief, lesson] = advice(controller);
  return (
    <aside class="side tactics" aria-label="Orders" data-busy={playback.busy.value}>
      <UnitMenu controller={controller} />
      <p class="advice">
        <b>{brief}</b> {teaching && lesson}
      </p>
      <Details
        controller={controller}
        title={state.title}
        briefing={`${briefing} Defeat every enemy to win.`}
      />
      <TerrainLine controller={controller} />
      <TurnButtons controller={controller}>
        <Action run={() => changePace(playback)}>Enemy: {playback.pace.value}</Action>
      </TurnButtons>
      <Announcements controller={controller} />
    </aside>
  );
}

function advice({ choice, cursor, playback, state }: TacticsController): Advice {
  if (playback.phase.value === "enemy") {
    return ["The enemy acts.", "Each raider moves and strikes in turn."];
  }
  if (state.phase !== "player") return ["The battle is over.", ""];
  if (choice.value) return orderAdvice(choice.value, cursor.value);
  const ready = unitsOf(state, "player").filter(({ acted }) => !acted).length;
  return [
    `Choose a blue unit: ${ready} yet to act.`,
    state.turn === 1 ? "Click or tap one, or press N." : "Danger shows where the enemy can strike.",
  ];
}
