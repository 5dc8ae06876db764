import type { JSX } from "preact";
import { Schedule, type ScheduleProps } from "@/client/contests/Schedule.tsx";

/** In the viewer's time zone, on a page that is otherwise the server's. */
export default function ContestSchedule(props: ScheduleProps): JSX.Element {
  return <Schedule {...props} />;
}
