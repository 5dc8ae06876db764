import type * as v from "valibot";
import { Id } from "@/schemas/common.ts";
import { InFlight } from "../limits/in_flight.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import { readBody } from "./body.ts";
import type { Context } from "./context.ts";

/** Only an append needs a longer body. */
const LIMITS = { maxKb: 16 };

/** These cost Deno the most to wait for. Browsers send none, so all senders share one count. */
const chunkedBodies = new InFlight({
  player: Infinity,
  address: Infinity,
  server: 128,
  assured: 0,
  what: "bodies of undeclared length arriving",
});

export async function readJson<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  return parseJson(await readText(request), schema);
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
  return validate(schema, Object.fromEntries(new URLSearchParams(await readText(request))));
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

function readText(request: Request): Promise<string> {
  return request.headers.has("content-length") ? readBody(request, LIMITS) : readChunked(request);
}

async function readChunked(request: Request): Promise<string> {
  using _place = chunkedBodies.hold(1, "");
  return await readBody(request, LIMITS);
}
