import { letterOf, onGameKey, trackLastInput } from "../input/keys.ts";
import type { SoundPlayer } from "../sound.ts";
import type { Session } from "./session.ts";

/** Binds what every game shares: the pause and mute keys, gamepads, and leaving or waking the page. */
export function bindPageEvents(session: Session, sounds: SoundPlayer, signal: AbortSignal): void {
  onGameKey(signal, (event) => {
    const { code, repeat } = event;
    if (repeat) return false;
    // Unlike movement keys, these go by their letter.
    const letter = letterOf(event);
    const backsOut = code === "Escape" && session.screen.peek().name === "playing";
    if (letter === "m") sounds.muted.value = !sounds.muted.value;
    else if (backsOut && session.run.peek()?.active.input.cancel?.()) return true;
    else if (code === "Escape" || letter === "p") session.togglePause();
    else return false;
    return true;
  });

  trackLastInput(session.surface.canvas, signal);

  // Most visits have no gamepad, and need not download its code.
  addEventListener("gamepadconnected", async () => {
    (await import("../input/gamepad.ts")).bindGamepads(signal);
  }, { signal, once: true });

  const lookAway = (): void => {
    if (session.run.peek()?.active.realTime) session.pause();
  };
  // Another tab or device may have gone on meanwhile.
  const lookAgain = (): void => void session.run.peek()?.sync.check();
  addEventListener("blur", lookAway, { signal });
  document.addEventListener("visibilitychange", () => document.hidden ? lookAway() : lookAgain(), {
    signal,
  });
  for (const type of ["focus", "online"]) addEventListener(type, lookAgain, { signal });
  addEventListener("pagehide", () => session.part(), { signal });
}
