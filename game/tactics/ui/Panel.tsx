import type { JSX } from "preact";
import { Action } from "@/client/ui/Action.tsx";
import { CAMPAIGN } from "../rules/campaign.ts";
import { ForecastCard, UnitCard } from "./Cards.tsx";
import type { MenuEntry, TacticsController } from "./controller.ts";
import { advice, capitalised, describeCursor, describeEvents, describeTerrain } from "./words.ts";

const ENTRIES: MenuEntry[] = ["move", "attack", "heal", "wait"];

interface Props {
  controller: TacticsController;
}

export function Panel({ controller, isCampaign }: Props & { isCampaign: boolean }): JSX.Element {
  const { state, playback, open } = controller;
  const cursor = controller.cursor.value;
  const teaching = isCampaign && state.battle === 1;
  const [brief, lesson] = advice(controller);
  return (
    <aside class="side tactics" aria-label="Orders" data-busy={playback.busy.value}>
      <Menu controller={controller} />
      <p class="advice">
        <b>{brief}</b> {teaching && lesson}
      </p>
      <div class="dossier">
        <Dossier
          controller={controller}
          briefing={isCampaign ? CAMPAIGN[state.battle - 1].briefing : ""}
        />
      </div>
      <p class="quiet terrain">{cursor && describeTerrain(state, cursor)}</p>
      <div class="orders">
        <Action pressed={controller.showsDanger.value} run={() => controller.toggleDanger()}>
          Danger
        </Action>
        <Action run={() => controller.changePace()}>Enemy: {playback.pace.value}</Action>
        <Action primary disabled={!open} run={() => controller.endTurn()}>End turn</Action>
      </div>
      <p class="unseen" aria-live="polite">{describeEvents(...playback.news.value)}</p>
      <p class="unseen" aria-live="polite">{open && describeCursor(controller)}</p>
    </aside>
  );
}

/** Every button keeps its place, so that a second press never lands on another. */
function Menu({ controller }: Props): JSX.Element {
  const choice = controller.choice.value;
  return (
    <div class="menu">
      <div class="orders">
        <Action disabled={!controller.open} run={() => controller.next()}>Next unit</Action>
        <Action disabled={!controller.open || !choice} run={() => controller.back()}>Back</Action>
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
function Dossier({ controller, briefing }: Props & { briefing: string }): JSX.Element {
  const [choice, cursor, plan] = [
    controller.choice.value,
    controller.cursor.value,
    controller.plan.value,
  ];
  const result = plan && choice?.forecastOf(plan);
  const pointed = cursor && controller.open ? controller.occupant(cursor) : undefined;
  const { changes } = controller.marks.value;
  const units = [...new Set([pointed, choice?.unit])].filter((unit) => unit !== undefined);
  return (
    <>
      {result && changes && (
        <ForecastCard result={result} units={units.toReversed()} changes={changes} />
      )}
      {units.map((unit) => <UnitCard key={unit.id} unit={unit} />)}
      {units.length === 0 && (
        <section>
          <h2>{controller.state.title}</h2>
          <p class="quiet">{briefing} Defeat every enemy to win.</p>
        </section>
      )}
    </>
  );
}
