import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const MINUTE_MS = 60_000;

/** `now` is the server's, so that a device with a wrong clock still counts down right. */
export default function NextChallenge({ at, now }: { at: number; now: number }): JSX.Element {
  const [clock, setClock] = useState({ now, time: "00:00 UTC" });
  useEffect(() => {
    // Offline, this page and its `now` are an old copy.
    const offset = navigator.onLine ? now - Date.now() : 0;
    const time = new Date(at).toLocaleTimeString([], { timeStyle: "short" });
    const tick = (): void => setClock({ now: Date.now() + offset, time });
    const timer = setInterval(tick, MINUTE_MS / 4);
    tick();
    return () => clearInterval(timer);
  }, []);

  const minutes = Math.ceil((at - clock.now) / MINUTE_MS);
  if (minutes <= 0) return <a class="link" href="">New challenges are out</a>;
  return (
    <span class="quiet">
      Next in {Math.floor(minutes / 60)} h {minutes % 60} min, at {clock.time}
    </span>
  );
}
