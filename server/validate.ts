import * as v from "valibot";
import { Refusal } from "./refusal.ts";

/** Parses `value`, or refuses it with a sentence that names the field at fault. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal("invalid_request", describeIssue(result.issues[0]));
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (!field) return "The body must be a JSON object.";
  if (issue.expected === "never") return `"${field}" is not a known field.`;
  if (issue.input === undefined) return `"${field}" is required.`;
  return `"${field}" ${issue.message}.`;
}
