import type * as v from "valibot";
import { Contest } from "./contests.ts";
import { MatchSummary, MatchUpdate } from "./matches.ts";
import { RecordEvent } from "./records.ts";

export interface EventKind {
  name: string;
  /** Which query asks for it, and when it is sent. */
  when: string;
  data?: v.GenericSchema;
}

/** All that `/api/events` sends. */
export const EVENTS: EventKind[] = [
  {
    name: "record",
    when: "With no query, or with `who`: someone enters a public top ten.",
    data: RecordEvent,
  },
  {
    name: "match",
    when: "With `match`: on connecting, and on every change. It shows you as present meanwhile.",
    data: MatchUpdate,
  },
  { name: "invited", when: "With `me=true`: you are invited to a match.", data: MatchSummary },
  {
    name: "turn",
    when: "With `me=true`: you are to move. It comes once a turn, even in a turn of several moves.",
    data: MatchSummary,
  },
  { name: "contest", when: "With `contest`: on connecting, and on every change.", data: Contest },
  { name: "ping", when: "After at most five seconds of quiet. If none comes, connect again." },
];
