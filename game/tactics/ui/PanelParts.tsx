import type { ComponentChildren, JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { ForecastCard, UnitCard } from "./Cards.tsx";
import type { MenuEntry, TacticsController } from "./controller.ts";
import { capitalised, describeCursor, describeEvents, describeTerrain } from "./words.ts";

const ENTRIES: MenuEntry[] = ["move", "attack", "heal", "wait"];

interface Props {
  controller: TacticsController;
}

/** Every button keeps its place, so that a second press never lands on another. */
export function UnitMenu({ controller }: Props): JSX.Element {
  const choice = controller.choice.value;
  return (
    <div class="menu">
      <div class="orders">
        <Action disabled={!controller.takesOrders} run={() => controller.next()}>Next unit</Action>
        <Action disabled={!controller.takesOrders || !choice} run={() => controller.back()}>
          Back
        </Action>
      </div>
      <div class="orders">
        {ENTRIES.map((entry) => (
          <Action
            key={entry}
            disabled={!controller.allows(entry)}
            pressed={entry === "wait" ? undefined : choice?.aim === entry}
            run={() => controller.choose(entry)}
          >
            {capitalised(entry)}
          </Action>
        ))}
      </div>
    </div>
  );
}

/** Most pressing first, since a small screen has room for only one card. */
export function Details(
  { controller, title, briefing }: Props & { title: string; briefing: string },
): JSX.Element {
  const [choice, cursor, plan] = [
    controller.choice.value,
    controller.cursor.value,
    controller.plan.value,
  ];
  const result = plan && choice?.forecastOf(plan);
  const pointed = cursor && controller.inspecting ? controller.occupant(cursor) : undefined;
  const { changes } = controller.marks.value;
  const units = [...new Set([pointed, choice?.unit])].filter((unit) => unit !== undefined);
  return (
    <div class="details">
      {result && changes && (
        <ForecastCard result={result} units={units.toReversed()} changes={changes} />
      )}
      {units.map((unit) => <UnitCard key={unit.id} unit={unit} />)}
      {units.length === 0 && (
        <section class="briefing">
          <h2>{title}</h2>
          <p class="quiet">{briefing}</p>
        </section>
      )}
    </div>
  );
}

export function TerrainLine({ controller: { state, cursor } }: Props): JSX.Element {
  return <p class="quiet terrain">{cursor.value && describeTerrain(state, cursor.value)}</p>;
}

export function TurnButtons(
  { controller, children }: Props & { children?: ComponentChildren },
): JSX.Element {
  return (
    <div class="orders turn-buttons">
      <Action pressed={controller.showsDanger.value} run={() => controller.toggleDanger()}>
        Danger
      </Action>
      {children}
      <Action primary disabled={!controller.takesOrders} run={() => controller.endTurn()}>
        End turn
      </Action>
    </div>
  );
}

/** For a screen reader. */
export function Announcements({ controller }: Props): JSX.Element {
  const { latestStep, headings } = controller.playback;
  return (
    <>
      <p class="unseen" aria-live="polite">
        {latestStep.value && describeEvents(...latestStep.value, headings)}
      </p>
      <p class="unseen" aria-live="polite">{controller.inspecting && describeCursor(controller)}</p>
    </>
  );
}
