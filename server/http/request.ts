import type * as v from "valibot";
import { Id } from "@/schemas/common.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import type { Context } from "./context.ts";

const MAX_BODY_KB = 256;

export async function readJson<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const text = await readText(request);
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
  const declared = request.headers.get("content-length");
  if (declared !== null) {
    checkSize(Number(declared));
    return request.text();
  }
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      checkSize(received += chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(request.body?.pipeThrough(meter)).text();
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_BODY_KB * 1024) return;
  throw new Refusal("too_large", `A body may be at most ${MAX_BODY_KB} kB.`);
}
