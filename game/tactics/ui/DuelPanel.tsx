import type { JSX } from "preact";
import type { MatchControls } from "@/client/live/match_ui.ts";
import { DUEL } from "../rules/duel.ts";
import type { TacticsController } from "./controller.ts";
import type { DuelBattle } from "./duel_viewpoint.ts";
import { Announcements, Details, TerrainLine, TurnButtons, UnitMenu } from "./PanelParts.tsx";
import { orderAdvice } from "./words.ts";

const GOAL = "Stop on one to take it. Each scores a point a turn, and a kill scores one too.";

interface Props {
  controller: TacticsController<DuelBattle>;
  match: MatchControls;
}

export function DuelPanel({ controller, match }: Props): JSX.Element {
  const { state, playback } = controller;
  const seated = match.seat !== null;
  const [near, far] = seated ? ["You", "the enemy"] : match.names;
  return (
    <section class="tactics duel" aria-label="Orders" data-busy={playback.busy.value}>
      {seated && <UnitMenu controller={controller} />}
      {seated && <p class="advice">{advice({ controller, match })}</p>}
      <Details controller={controller} title="Hold the flags" briefing={GOAL} />
      <TerrainLine controller={controller} />
      {seated && <TurnButtons controller={controller} />}
      <Announcements controller={controller} />
      <p class="unseen" aria-live="polite">
        Points: {near} {state.points.player}, {far} {state.points.enemy}.
      </p>
    </section>
  );
}

function advice({ controller, match }: Props): string {
  const { turn, phase, actionsLeft } = controller.state;
  if (match.over.value) return "The duel is over.";
  if (phase !== "player" || !match.playing()) return "You can look at any unit.";
  const choice = controller.choice.value;
  if (choice) return orderAdvice(choice, controller.cursor.value)[0];
  if (actionsLeft === DUEL.openingActions && turn === 1 && match.seat === 0) {
    return `Only ${actionsLeft} units act in the first turn.`;
  }
  return `${turn === DUEL.turns ? "Last turn" : "Choose a blue unit"}: ${actionsLeft} to go.`;
}
