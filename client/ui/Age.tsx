import type { JSX } from "preact";
import { formatAge } from "./format.ts";

export function Age({ time }: { time: string }): JSX.Element {
  return <time dateTime={time} title={time}>{formatAge(time, Date.now())}</time>;
}
