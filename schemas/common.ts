import * as v from "valibot";

export const SLOTS_PER_GAME = 5;

export function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description(description));
}

export const Id = v.pipe(
  v.string("must be text"),
  v.regex(/^[ -~]{1,128}$/, "must be 1 to 128 printable ASCII characters"),
);

export const Count = v.pipe(
  v.number("must be a number"),
  v.safeInteger("must be a whole number"),
  v.minValue(0, "must not be negative"),
);

export const Time = v.pipe(v.string(), v.isoTimestamp());

const DAY_MESSAGE = "must be a day of the calendar, as YYYY-MM-DD";
export const Day = v.pipe(
  v.string(),
  v.regex(/^[12]\d{3}-\d\d-\d\d$/, DAY_MESSAGE),
  v.check((day) => new Date(day).toJSON()?.startsWith(day), DAY_MESSAGE),
  v.metadata({ type: "string", format: "date" }),
);

/** A whole number as it arrives in a query string. */
export function queryInteger(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.check((text) => /^\s*\d+\s*$/.test(text), message),
    v.transform(Number),
    v.minValue(min, message),
    v.maxValue(max, message),
    v.metadata({ type: "integer", minimum: min, maximum: max }),
  );
}

export const REFUSAL_STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  no_save: 404,
  method_not_allowed: 405,
  too_slow: 408,
  conflict: 409,
  slots_full: 409,
  storage_full: 409,
  match_full: 409,
  match_over: 409,
  not_your_turn: 409,
  too_many_matches: 409,
  contest_closed: 409,
  contest_full: 409,
  no_tries_left: 409,
  too_many_contests: 409,
  too_many_bots: 409,
  too_large: 413,
  illegal_input: 422,
  too_fast: 422,
  run_finished: 422,
  run_unfinished: 422,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** RFC 9457 problem details. */
export const Problem = v.object({
  type: v.string(),
  title: v.string(),
  status: Count,
  code: v.picklist(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
  detail: v.string(),
});
export type Problem = v.InferOutput<typeof Problem>;
