import type { JSX } from "preact";
import type { ApiComponents, DocumentedMode } from "@/schemas/components.ts";
import { type JsonSchema, nameIn } from "@/schemas/json_schema.ts";
import { Prose } from "./Prose.tsx";
import { alternativesOf, Fields, itemsOf, Shape, Terms } from "./Shape.tsx";

interface Props {
  mode: DocumentedMode;
  components: ApiComponents;
}

export function Mode({ mode, components }: Props): JSX.Element {
  const { game, listing, schemas, example } = mode;
  const { howToPlay, sizes, tables = {} } = listing.api;
  const [input, options, state] = [schemas.input, schemas.options, schemas.state].map((schema) =>
    components.schemas[nameIn(schema) ?? ""] ?? schema
  );
  return (
    <details id={`${game.id}-${listing.id}`}>
      <summary>
        <code>
          {game.id}/<b>{listing.id}</b>
        </code>
        <span class="quiet">{kindOf(mode)}. {listing.description}</span>
      </summary>
      <p>
        <Prose text={howToPlay} />
      </p>
      <h4>Input</h4>
      <Inputs forms={alternativesOf(input)} />
      {listing.options && <h4>Options</h4>}
      {listing.options && <Shape schema={options} />}
      <h4>Sizes</h4>
      <pre>{spaced(sizes)}</pre>
      {Object.entries(tables).map(([name, table]) => (
        <>
          <h4>
            Table <code>{name}</code>
          </h4>
          <pre>{isFlat(table) ? spaced(table) : fieldByLine(table)}</pre>
        </>
      ))}
      <h4>State</h4>
      <Shape schema={state} />
      <h4>Example</h4>
      <p>
        After the inputs <code>{spaced(example.inputs)}</code>, one seed gave this state:
      </p>
      <pre>{fieldByLine(example.state as object)}</pre>
    </details>
  );
}

function Inputs({ forms }: { forms: JsonSchema[] }): JSX.Element {
  const parts = new Map(forms.flatMap(itemsOf).map((part) => [part.title, part]));
  const fields = [...parts].flatMap(([name, schema]) =>
    name ? { name, required: true, schema } : []
  );
  return (
    <>
      <Terms
        terms={forms.map((form) => ({
          term: <code>[{itemsOf(form).map((part) => part.title ?? part.const).join(", ")}]</code>,
          text: form.description,
        }))}
      />
      <Fields fields={fields} />
    </>
  );
}

function kindOf({ isMatch, realTime, listing }: DocumentedMode): string {
  if (isMatch) return "A match";
  const ranked = "ranked" in listing && listing.ranked ? "ranked" : "unranked";
  return `${realTime ? "Real-time" : "Turn-based"}, ${ranked}`;
}

/** JSON on one line, with spaces at which it can wrap. */
function spaced(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(?<=[[{])\n *|\n *(?=[\]}])/g, "").replace(
    /\n */g,
    " ",
  );
}

function isFlat(table: object): boolean {
  return Array.isArray(table) || Object.values(table).every((value) => typeof value !== "object");
}

function fieldByLine(object: object): string {
  const lines = Object.entries(object).map(([name, value]) => `  "${name}": ${spaced(value)}`);
  return `{\n${lines.join(",\n")}\n}`;
}
