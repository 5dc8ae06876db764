// The server knows no viewer's time zone, so it writes UTC, and the browser then writes its own.

import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../ui/format.ts";

const HOUR_MS = 3_600_000;

/** False on the server, and in a page without JavaScript. */
export function useInBrowser(): boolean {
  const [inBrowser, setInBrowser] = useState(false);
  useEffect(() => setInBrowser(true), []);
  return inBrowser;
}

/** Such as "Sun 28 Mar, 10:00 BST". */
export function formatMoment(time: string | number, local: boolean): string {
  return new Date(time).toLocaleString(local ? undefined : "en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone: local ? undefined : "UTC",
  });
}

/** As a `datetime-local` field holds it. */
export function toFieldValue(time: string, local: boolean): string {
  const date = new Date(time);
  const offsetMs = local ? date.getTimezoneOffset() * 60_000 : 0;
  return new Date(date.getTime() - offsetMs).toISOString().slice(0, 16);
}

export function formatTimeLeft(ms: number): string {
  const whole = Math.max(0, Math.ceil(ms / 1000) * 1000);
  const hours = Math.floor(whole / HOUR_MS);
  return hours < 24 ? formatDuration(whole) : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}
