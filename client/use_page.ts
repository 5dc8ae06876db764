import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { guardNewButtons } from "./input/press_guard.ts";
import { settings } from "./settings.ts";
import { keepTranslatedTextLive } from "./translation.ts";

/** Sets up what every page with a script needs, then calls `start`. Its signal ends them all. */
export function usePage(start: (signal: AbortSignal) => void): void {
  useEffect(() => {
    const lifetime = new AbortController();
    guardNewButtons(lifetime.signal);
    keepTranslatedTextLive(lifetime.signal);
    const stop = effect(() =>
      void document.body.toggleAttribute("data-safe-palette", settings.safePalette.value)
    );
    lifetime.signal.addEventListener("abort", stop);
    start(lifetime.signal);
    return () => lifetime.abort();
  }, []);
}
