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

/** A click leaves the focus on a slider or a file chooser, which must not keep the game's keys. */
const TYPED_INTO = "input:not([type=range], [type=file]), select, textarea";
const PRESSED = "button, a, summary, input[type=file]";

/**
 * The key's letter from "a" to "z", or else "". A Latin layout goes by what it types. Any other
 * goes by position, since its keys carry the QWERTY letters too.
 */
export function letterOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const label = /^[\p{Script=Latin}\p{Script=Common}]$/u.test(key) ? key : code.replace("Key", "");
  return /^[a-z]$/i.test(label) ? label.toLowerCase() : "";
}

/** The key's position, with the number pad's digits and Enter named as the main ones are. */
export function codeOf({ code }: Pick<KeyboardEvent, "code">): string {
  return code.replace(/^Numpad(\d)$/, "Digit$1").replace("NumpadEnter", "Enter");
}

/** Gives the keys to the field. As an application, it also gets them past a screen reader. */
export function focusField(canvas: HTMLCanvasElement): void {
  canvas.role = "application";
  canvas.tabIndex = 0;
  canvas.focus({ preventScroll: true });
}

/** A board takes the focus by script, which a browser would outline even for a mouse or a finger. */
export function trackLastInput(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => canvas.dataset.lastInput = input, { signal });
  }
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

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.matches(TYPED_INTO) ||
    ((key === " " || key === "Enter") && target.matches(PRESSED));
}
