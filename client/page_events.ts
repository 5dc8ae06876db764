import type { Speaker } from "./audio.ts";
import { onGameKey } from "./keys.ts";
import type { Session } from "./session.ts";

/** Binds what every game shares: the pause and mute keys, gamepads, and leaving or waking the page. */
export function bindPageEvents(session: Session, speaker: Speaker, signal: AbortSignal): void {
  onGameKey(signal, ({ code, key, repeat }) => {
    if (repeat) return false;
    // Unlike movement keys, these go by their letter.
    const letter = key.toLowerCase();
    const backsOut = code === "Escape" && session.screen.peek().name === "playing";
    if (letter === "m") speaker.muted.value = !speaker.muted.value;
    else if (backsOut && session.table.peek()?.controls.cancel?.()) return true;
    else if (code === "Escape" || letter === "p") session.togglePause();
    else return false;
    return true;
  });

  // A board takes the focus by script, which a browser would outline even for a mouse or a finger.
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => session.stage.canvas.dataset.lastInput = input, { signal });
  }

  // Most visits have no gamepad, and need not download its code.
  addEventListener("gamepadconnected", async () => {
    (await import("./gamepad.ts")).bindGamepads(signal);
  }, { signal, once: true });

  const lookAway = (): void => {
    if (session.table.peek()?.cabinet.mode.stepMs) session.pause();
  };
  addEventListener("blur", lookAway, { signal });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) lookAway();
    // On waking, this finds out whether another tab or device has gone on.
    else session.table.peek()?.journal.flush(true);
  }, { signal });
  addEventListener("pagehide", () => session.table.peek()?.sealed().flushAtOnce(), { signal });
  addEventListener("online", () => session.table.peek()?.journal.flush(true), { signal });
}
