import type { JSX } from "preact";
import { Action } from "@/components/Action.tsx";
import { CAMPAIGN } from "@/game/tactics/campaign.ts";
import { ForecastCard, UnitCard } from "./Cards.tsx";
import type { Command, Entry } from "./command.ts";
import { advice, capitalised, describeCursor, describeEvents, describeTerrain } from "./words.ts";

const ENTRIES: Entry[] = ["move", "attack", "heal", "wait"];

interface Props {
  command: Command;
}

export function Panel({ command, isCampaign }: Props & { isCampaign: boolean }): JSX.Element {
  const { state, playback, open } = command;
  const cursor = command.cursor.value;
  const teaching = isCampaign && state.battle === 1;
  const [brief, lesson] = advice(command);
  return (
    <aside class="side tactics" aria-label="Orders" data-busy={playback.busy.value}>
      <Menu command={command} />
      <p class="advice">
        <b>{brief}</b> {teaching && lesson}
      </p>
      <div class="dossier">
        <Dossier
          command={command}
          briefing={isCampaign ? CAMPAIGN[state.battle - 1].briefing : ""}
        />
      </div>
      <p class="quiet terrain">{cursor && describeTerrain(state, cursor)}</p>
      <div class="orders">
        <Action pressed={command.showsDanger.value} run={() => command.toggleDanger()}>
          Danger
        </Action>
        <Action run={() => command.changePace()}>Enemy: {playback.pace.value}</Action>
        <Action primary disabled={!open} run={() => command.endTurn()}>End turn</Action>
      </div>
      <p class="unseen" aria-live="polite">{describeEvents(...playback.news.value)}</p>
      <p class="unseen" aria-live="polite">{open && describeCursor(command)}</p>
    </aside>
  );
}

/** Every button keeps its place, so that a second press never lands on another. */
function Menu({ command }: Props): JSX.Element {
  const choice = command.choice.value;
  return (
    <div class="menu">
      <div class="orders">
        <Action disabled={!command.open} run={() => command.next()}>Next unit</Action>
        <Action disabled={!command.open || !choice} run={() => command.back()}>Back</Action>
      </div>
      <div class="orders">
        {ENTRIES.map((entry) => (
          <Action
            key={entry}
            disabled={!command.allows(entry)}
            pressed={entry === "wait" ? undefined : choice?.aim === entry}
            run={() => command.choose(entry)}
          >
            {capitalised(entry)}
          </Action>
        ))}
      </div>
    </div>
  );
}

/** Most pressing first, since a small screen has room for only one card. */
function Dossier({ command, briefing }: Props & { briefing: string }): JSX.Element {
  const [choice, cursor, plan] = [command.choice.value, command.cursor.value, command.plan.value];
  const result = plan && choice?.forecastOf(plan);
  const pointed = cursor && command.open ? command.occupant(cursor) : undefined;
  const { changes } = command.marks.value;
  const units = [...new Set([pointed, choice?.unit])].filter((unit) => unit !== undefined);
  return (
    <>
      {result && changes && (
        <ForecastCard result={result} units={units.toReversed()} changes={changes} />
      )}
      {units.map((unit) => <UnitCard key={unit.id} unit={unit} />)}
      {units.length === 0 && (
        <section>
          <h2>{command.state.title}</h2>
          <p class="quiet">{briefing} Defeat every enemy to win.</p>
        </section>
      )}
    </>
  );
}
