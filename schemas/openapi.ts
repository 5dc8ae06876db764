import type * as v from "valibot";
import { Problem, REFUSAL_STATUS, type RefusalCode } from "./common.ts";
import type { ApiComponents } from "./components.ts";
import { EVENTS } from "./events.ts";
import { CONVENTIONS, INTRODUCTION, REFUSAL_CAUSES, TOPICS } from "./guide.ts";
import { type Field, fieldsIn, jsonSchemaOf, nameIn } from "./json_schema.ts";
import { type Operation, OPERATIONS } from "./operations.ts";

export function fieldsOf(schema: v.GenericSchema | undefined): Field[] {
  return schema ? fieldsIn(jsonSchemaOf(schema)) : [];
}

export function statusOf({ status, answer }: Operation): number {
  return status ?? (answer ? 200 : 204);
}

export function topicOf({ method, path }: Operation): string | undefined {
  return Object.keys(TOPICS).find((topic) => TOPICS[topic].test(`${method} ${path}`));
}

/** All of it but `servers`, which depends on the request. It adds to `components` as it goes. */
export function openApiDocument(components: ApiComponents): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    (paths[operation.path] ??= {})[operation.method.toLowerCase()] = describe(
      operation,
      components,
    );
  }
  const conventions = Object.entries(CONVENTIONS).map(([name, text]) => `**${name}.** ${text}`);
  return {
    openapi: "3.1.0",
    info: {
      title: "Replay Arcade",
      version: "1",
      description: [INTRODUCTION, ...conventions].join("\n\n"),
      license: { name: "MIT", identifier: "MIT" },
    },
    tags: Object.keys(TOPICS).map((name) => ({ name })),
    paths,
    components: {
      schemas: components.schemas,
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function describe(operation: Operation, components: ApiComponents): object {
  const { id, summary, path, access, query, body, answer, stream } = operation;
  const json = (schema: v.GenericSchema): object => ({
    "application/json": { schema: components.convert(schema) },
  });
  const fields = fieldsOf(query);
  const isBoard = fields.some(({ name }) => name === "format");
  const text = { schema: { type: "string" } };
  const csv = isBoard && { "text/csv": text };
  return {
    operationId: id,
    summary,
    tags: [topicOf(operation)],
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
        description: stream ? describeEvents(components) : "Done.",
        content: stream ? { "text/event-stream": text } : answer && { ...json(answer), ...csv },
      },
      ...isBoard && { 304: { description: "Unchanged since the ETag in If-None-Match." } },
      ...refusalResponses(operation, components),
    },
  };
}

function describeEvents(components: ApiComponents): string {
  return EVENTS.map(({ name, when, data }) => {
    const shape = data ? ` Its data is a \`${nameIn(components.convert(data))}\`, as JSON.` : "";
    return `- \`${name}\`. ${when}${shape}`;
  }).join("\n");
}

function refusalResponses(
  { access, body, refusals = [] }: Operation,
  components: ApiComponents,
): object {
  const codes: RefusalCode[] = [
    "invalid_request",
    "unauthorized",
    "rate_limited",
    "internal_error",
    "unavailable",
  ];
  if (access !== "public") codes.push("forbidden");
  if (body) codes.push("too_slow", "too_large");
  const schema = components.convert(Problem);
  const byStatus = Map.groupBy(new Set([...codes, ...refusals]), (code) => REFUSAL_STATUS[code]);
  return Object.fromEntries([...byStatus].map(([status, codes]) => [status, {
    description: codes.map((code) => `\`${code}\`: ${REFUSAL_CAUSES[code]}`).join(" "),
    content: { "application/problem+json": { schema } },
  }]));
}
