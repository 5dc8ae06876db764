// JSON Schemas, shown as a reader of TypeScript would expect.

import type { ComponentChildren, JSX } from "preact";
import { DEPENDS_ON_MODE } from "@/schemas/components.ts";
import { type Field, fieldsIn, type JsonSchema, nameIn } from "@/schemas/json_schema.ts";
import { Prose } from "./Prose.tsx";

export function Type({ schema }: { schema: JsonSchema }): JSX.Element {
  return <code class="type">{typeOf(schema)}</code>;
}

interface Term {
  term: ComponentChildren;
  schema?: JsonSchema;
  text?: string;
}

export function Terms({ terms }: { terms: Term[] }): JSX.Element {
  return (
    <dl class="terms">
      {terms.map(({ term, schema, text }, index) => (
        <div key={index}>
          <dt>{term}</dt>
          {schema && (
            <dd class="type">
              <Type schema={schema} />
            </dd>
          )}
          {text && (
            <dd>
              <Prose text={text} />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}

export function Fields({ fields }: { fields: Field[] }): JSX.Element {
  const terms = fields.map(({ name, required, schema }) => (
    { term: <code>{name}{!required && "?"}</code>, schema, text: schema.description }
  ));
  return <Terms terms={terms} />;
}

/** An object's fields, or else each of the objects that it may be. */
export function Shape({ schema }: { schema: JsonSchema }): JSX.Element {
  const objects = schema.properties ? [schema] : alternativesOf(schema);
  return (
    <>
      {objects.map((object, index) => (
        <>
          {index > 0 && <p class="quiet">or</p>}
          <Fields fields={fieldsIn(object)} />
        </>
      ))}
    </>
  );
}

export function alternativesOf({ anyOf, oneOf }: JsonSchema): JsonSchema[] {
  return (anyOf ?? oneOf ?? []) as JsonSchema[];
}

export function itemsOf({ prefixItems }: JsonSchema): JsonSchema[] {
  return (prefixItems ?? []) as JsonSchema[];
}

function typeOf(schema: JsonSchema): ComponentChildren {
  const name = nameIn(schema);
  const { type, format, items, minimum, maximum, description } = schema;
  if (name) return <a class="link" href={`#${name}`}>{name}</a>;
  if (description?.endsWith(DEPENDS_ON_MODE)) return <a class="link" href="#games">by mode</a>;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (alternativesOf(schema).length > 0) return joined(alternativesOf(schema).map(typeOf), " | ");
  if (schema.prefixItems) return ["[", joined(itemsOf(schema).map(typeOf), ", "), "]"];
  if (items) {
    const item = items as JsonSchema;
    return item.anyOf || item.enum ? ["(", typeOf(item), ")[]"] : [typeOf(item), "[]"];
  }
  if (schema.properties) {
    const fields = fieldsIn(schema).map(({ name, required, schema }) => [
      `${name}${required ? "" : "?"}: `,
      typeOf(schema),
    ]);
    return ["{", joined(fields, ", "), "}"];
  }
  const isBounded = minimum !== undefined && (maximum ?? Infinity) < 2 ** 31 - 1;
  return isBounded ? `${minimum} to ${maximum}` : format ?? type ?? "any";
}

function joined(parts: ComponentChildren[], separator: string): ComponentChildren {
  return parts.flatMap((part, index) => index > 0 ? [separator, part] : [part]);
}
