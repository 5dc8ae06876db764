import type * as v from "valibot";
import { Id } from "@/schemas/common.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import { type BodyLimits, BodyReader } from "./body.ts";
import type { Context } from "./context.ts";

/** Only an append needs a longer body. */
export const BODY_LIMITS: BodyLimits = { maxKb: 16, timeoutMs: 30_000, atOnce: 256 };

const bodies = new BodyReader(BODY_LIMITS);

export async function readJson<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return parseJson(await bodies.text(request), schema);
}

export function parseJson<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
): v.InferOutput<Schema> {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refusal("invalid_request", "The body is not valid JSON.");
  }
  return validate(schema, body);
}

export async function readForm<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return validate(schema, Object.fromEntries(new URLSearchParams(await bodies.text(request))));
}

/** An empty value counts as none, as when a form field is left blank. */
export function readQuery<Schema extends v.GenericSchema>(
  url: URL,
  schema: Schema,
): v.InferOutput<Schema> {
  return validate(schema, Object.fromEntries([...url.searchParams].filter(([, value]) => value)));
}

/** A part of the path that names something. */
export function readId(ctx: Context, name: string): string {
  return validate(Id, ctx.params[name].slice(0, 128));
}
