import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { Problem, REFUSAL_STATUS, type RefusalCode } from "./common.ts";
import { type Operation, OPERATIONS } from "./operations.ts";

export interface Field {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

/** Transforms and checks cannot be converted, so schemas with them state their limits as metadata. */
function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    errorMode: "ignore",
  });
  return converted;
}

export function fieldsOf(schema: v.GenericSchema | undefined): Field[] {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema) : {};
  return Object.entries(properties).map(([name, field]) => ({
    name,
    required: required.includes(name),
    schema: field as JsonSchema,
  }));
}

export function statusOf({ status, answer }: Operation): number {
  return status ?? (answer ? 200 : 204);
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    (paths[operation.path] ??= {})[operation.method.toLowerCase()] = describe(operation);
  }
  return {
    openapi: "3.1.0",
    info: { title: "Replay Arcade", version: "1", license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas: { Problem: jsonSchemaOf(Problem) },
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function describe(operation: Operation): object {
  const { id, summary, path, access, query, body, answer, stream } = operation;
  const json = (schema: v.GenericSchema): object => ({
    "application/json": { schema: jsonSchemaOf(schema) },
  });
  const fields = fieldsOf(query);
  const isBoard = fields.some(({ name }) => name === "format");
  const text = { schema: { type: "string" } };
  const csv = isBoard && { "text/csv": text };
  return {
    operationId: id,
    summary,
    security: access === "player" ? [{ token: [] }] : [{}, { token: [] }],
    parameters: [
      ...[...path.matchAll(/{(\w+)}/g)].map(([, name]) => (
        { name, in: "path", required: true, schema: { type: "string" } }
      )),
      ...fields.map((field) => ({ ...field, in: "query", description: field.schema.description })),
    ],
    requestBody: body && { required: true, content: json(body) },
    responses: {
      [statusOf(operation)]: {
        description: "Done.",
        content: stream ? { "text/event-stream": text } : answer && { ...json(answer), ...csv },
      },
      ...isBoard && { 304: { description: "Unchanged since the ETag in If-None-Match." } },
      ...refusalResponses(operation),
    },
  };
}

function refusalResponses({ method, body, refusals = [] }: Operation): object {
  const codes: RefusalCode[] = [
    "invalid_request",
    "unauthorized",
    "rate_limited",
    "internal_error",
    "unavailable",
  ];
  if (method !== "GET") codes.push("forbidden");
  if (body) codes.push("too_slow", "too_large");
  const schema = { $ref: "#/components/schemas/Problem" };
  const byStatus = Map.groupBy([...codes, ...refusals], (code) => REFUSAL_STATUS[code]);
  return Object.fromEntries([...byStatus].map(([status, codes]) => [status, {
    description: codes.join(", "),
    content: { "application/problem+json": { schema } },
  }]));
}
