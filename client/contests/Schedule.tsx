import type { JSX } from "preact";
import type { ContestSummary } from "@/schemas/contests.ts";
import { Moment } from "./Moment.tsx";
import { formatLength } from "./words.ts";

export type ScheduleProps = Pick<ContestSummary, "status" | "startsAt" | "endsAt">;

export function Schedule({ status, startsAt, endsAt }: ScheduleProps): JSX.Element {
  if (status !== "upcoming") {
    return (
      <span>
        {status === "open" ? "Ends" : "Ended"} <Moment time={endsAt} />
      </span>
    );
  }
  return (
    <span>
      Starts when the organiser says, by <Moment time={startsAt} />. Lasts{" "}
      {formatLength(Date.parse(endsAt) - Date.parse(startsAt))}.
    </span>
  );
}
