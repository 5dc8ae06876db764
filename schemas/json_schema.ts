import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";

export type { JsonSchema };

export interface Field {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

/** The name under which a schema is shared. Without one, it is written out in place. */
export type NameOf = (schema: v.GenericSchema) => string | undefined;

const REFERENCE = "#/components/schemas/";

type Override = NonNullable<Parameters<typeof toJsonSchema>[1]>["overrideSchema"];

/** Transforms and checks cannot be converted, so schemas with them state their limits as metadata. */
export function jsonSchemaOf(schema: v.GenericSchema, refer?: Override): JsonSchema {
  const overrideSchema: Override = (context) => refer?.(context) ?? asList(context.jsonSchema);
  const config = { target: "draft-2020-12", errorMode: "ignore", overrideSchema } as const;
  const { $schema: _, ...converted } = toJsonSchema(schema, config);
  return converted;
}

/**
 * A tuple of like items, or of none, as a list of that length. Clients such as `openapi-fetch` lose
 * the tuples in an answer, which would then not fit its own named type.
 */
function asList({ prefixItems, ...rest }: JsonSchema): JsonSchema | null {
  if (!prefixItems || prefixItems.length === 1) return null;
  if (new Set(prefixItems.map((item) => JSON.stringify(item))).size > 1) return null;
  const { length } = prefixItems;
  return { ...rest, items: prefixItems[0] ?? false, minItems: length, maxItems: length };
}

export function fieldsIn({ properties = {}, required = [] }: JsonSchema): Field[] {
  return Object.entries(properties).map(([name, field]) => ({
    name,
    required: required.includes(name),
    schema: field as JsonSchema,
  }));
}

export function nameIn({ $ref }: JsonSchema): string | undefined {
  return $ref?.slice(REFERENCE.length);
}

/** The named schemas of an OpenAPI document, gathered as others are converted. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};
  readonly #sources = new Map<string, v.GenericSchema>();

  /** `schema`, with a reference in place of each part that has a name. */
  convert(schema: v.GenericSchema, nameOf: NameOf): JsonSchema {
    return jsonSchemaOf(schema, ({ valibotSchema, jsonSchema }) => {
      const name = nameOf(valibotSchema);
      if (!name) return null;
      if ((this.#sources.get(name) ?? valibotSchema) !== valibotSchema) {
        throw new Error(`Two schemas are named ${name}.`);
      }
      this.#sources.set(name, valibotSchema);
      this.schemas[name] ??= jsonSchema;
      return { $ref: REFERENCE + name };
    });
  }
}
