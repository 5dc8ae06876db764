// The parts of /api that are the same for every reader.

import type { JSX } from "preact";
import { REFUSAL_STATUS, type RefusalCode } from "@/schemas/common.ts";
import type { ApiComponents } from "@/schemas/components.ts";
import { EVENTS } from "@/schemas/events.ts";
import { CONVENTIONS, REFUSAL_CAUSES, TOPICS } from "@/schemas/guide.ts";
import { nameIn } from "@/schemas/json_schema.ts";
import { topicOf } from "@/schemas/openapi.ts";
import { OPERATIONS } from "@/schemas/operations.ts";
import { Mode } from "./Mode.tsx";
import { Prose } from "./Prose.tsx";
import { Request } from "./Request.tsx";
import { Section } from "./Section.tsx";
import { Shape, Terms } from "./Shape.tsx";

interface Props {
  components: ApiComponents;
}

export function Reference({ components }: Props): JSX.Element {
  return (
    <>
      <Conventions />
      <Games components={components} />
      <Requests components={components} />
      <Events components={components} />
      <Errors />
      <Schemas components={components} />
    </>
  );
}

function Conventions(): JSX.Element {
  return (
    <Section title="Basics">
      <div class="card">
        <Terms
          terms={Object.entries(CONVENTIONS).map(([name, text]) => ({ term: <b>{name}</b>, text }))}
        />
      </div>
    </Section>
  );
}

function Games({ components }: Props): JSX.Element {
  return (
    <Section title="Games" lead="Open a mode for its rules, inputs, sizes and state.">
      {[...Map.groupBy(components.modes, ({ game }) => game)].map(([game, modes]) => (
        <div key={game.id} class="card entries" style={{ "--accent": game.accent }}>
          <h3>{game.title}</h3>
          {modes.map((mode) => <Mode key={mode.listing.id} mode={mode} components={components} />)}
        </div>
      ))}
    </Section>
  );
}

function Requests({ components }: Props): JSX.Element {
  return (
    <Section
      title="Requests"
      lead="A field with `?` may be left out. The examples use `$API` and `$AUTH` from above, and their other variables stand for ids, codes and times of your own."
    >
      {Object.keys(TOPICS).map((topic) => (
        <div key={topic} class="card entries">
          <h3>{topic}</h3>
          {OPERATIONS.filter((operation) => topicOf(operation) === topic).map((operation) => (
            <Request key={operation.id} operation={operation} components={components} />
          ))}
        </div>
      ))}
    </Section>
  );
}

function Events({ components }: Props): JSX.Element {
  return (
    <Section
      title="Events"
      lead="`GET /api/events` is a stream of server-sent events, whose data is JSON. Queries may be combined. Connect again with `Last-Event-ID`, and nothing is missed."
    >
      <div class="card">
        <Terms
          terms={EVENTS.map(({ name, when, data }) => ({
            term: <code>{name}</code>,
            schema: data && components.convert(data),
            text: when,
          }))}
        />
      </div>
    </Section>
  );
}

function Errors(): JSX.Element {
  return (
    <Section title="Errors">
      <p class="quiet">
        A refusal changes nothing. Its body is a <a class="link" href="#Problem">Problem</a>
        <Prose text=", with one of these as its `code` and a `detail` that names the cause." />
      </p>
      <div class="card">
        <Terms
          terms={Object.entries(REFUSAL_CAUSES).map(([code, text]) => ({
            term: <code>{REFUSAL_STATUS[code as RefusalCode]} {code}</code>,
            text,
          }))}
        />
      </div>
    </Section>
  );
}

/** Without the schemas that are shown in full under a mode or a request, and only there. */
function Schemas({ components }: Props): JSX.Element {
  const { schemas } = components;
  const shownAbove = new Set([
    ...components.modes.flatMap((mode) => Object.values(mode.schemas)),
    ...OPERATIONS.flatMap(({ body }) => body ? components.convert(body) : []),
  ].map(nameIn));
  return (
    <Section title="Schemas">
      {Object.keys(schemas).filter((name) => !shownAbove.has(name)).sort().map((name) => (
        <div key={name} id={name} class="card schema">
          <h3>{name}</h3>
          <Shape schema={schemas[name]} />
        </div>
      ))}
    </Section>
  );
}
