import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { Refusal } from "../refusal.ts";

const FIELD_WORDS: Record<string, string> = {
  title: "the title",
  name: "a name",
  code: "a code",
  startsAt: "the start",
  endsAt: "the end",
  tries: "the number of tries",
};

/** Why a form is shown again, in a player's words. Any other failure is thrown on. */
export function formRefusal(error: unknown): { reason: string; status: number } {
  if (!(error instanceof Refusal)) throw error;
  const words = error.message.replace(/"(\w+)"/g, (quoted, field) => FIELD_WORDS[field] ?? quoted);
  return { reason: words[0].toUpperCase() + words.slice(1), status: REFUSAL_STATUS[error.code] };
}
