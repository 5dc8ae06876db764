/** Up, right, down and left as 0 to 3, by the keys' positions: WASD is ZQSD on AZERTY. */
export const DIRECTION_KEYS: Readonly<Record<string, number | undefined>> = {
  ArrowUp: 0,
  ArrowRight: 1,
  ArrowDown: 2,
  ArrowLeft: 3,
  KeyW: 0,
  KeyD: 1,
  KeyS: 2,
  KeyA: 3,
};

/** Gives the keys to the field. As an application, it also gets them past a screen reader. */
export function focusField(canvas: HTMLCanvasElement): void {
  canvas.role = "application";
  canvas.tabIndex = 0;
  canvas.focus({ preventScroll: true });
}

/**
 * Listens for key presses that are meant for the game: not typing, and not a browser shortcut.
 * `handle` returns whether it used the key.
 */
export function onGameKey(signal: AbortSignal, handle: (event: KeyboardEvent) => boolean): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
    if (handle(event)) event.preventDefault();
  }, { signal });
}

function belongsToTarget({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const activates = code === "Space" || code === "Enter";
  return target.matches(activates ? "input, select, button, a, summary" : "input, select");
}
