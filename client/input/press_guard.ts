// A press that was meant for one thing must not land on what has just taken its place.

const PAUSE_MS = 500;
const PRESS_KEYS = ["Enter", " "];
const STARTS = ["pointerdown", "keydown", "click"];
const ENDS = ["pointerup", "keyup"];

/** Each with the timer that will free it. */
const guarded = new Map<Element, ReturnType<typeof setTimeout>>();
let ignoring = false;

/** Makes `element` and all in it ignore presses, until they have paused for half a second. */
export function guardPresses(element: Element): void {
  const free = (): void => {
    guarded.delete(element);
    element.removeAttribute("aria-disabled");
  };
  clearTimeout(guarded.get(element));
  guarded.set(element, setTimeout(free, PAUSE_MS));
  element.setAttribute("aria-disabled", "true");
}

/**
 * Guards every button that is added to the page, or that an opening `details` uncovers. Those
 * within `data-unguarded` are left alone: a real-time game's presses never pause.
 */
export function guardNewButtons(signal: AbortSignal): void {
  const guardButtonsIn = (node: unknown): void => {
    if (!(node instanceof Element)) return;
    for (const element of [node, ...node.querySelectorAll("button, a")]) {
      if (element.matches(":is(button, a):not([data-unguarded] *)")) guardPresses(element);
    }
  };
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      (type === "attributes" ? [target] : [...addedNodes]).forEach(guardButtonsIn);
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const type of [...STARTS, ...ENDS]) {
    addEventListener(type, onPress, { capture: true, signal });
  }
}

function onPress(event: Event): void {
  const { type } = event;
  if (event instanceof KeyboardEvent && !PRESS_KEYS.includes(event.key)) return;
  // Typing is no press, and nor is the click that Enter in a field makes on its form's button.
  const byPointer = type.startsWith("pointer") || (event as UIEvent).detail > 0;
  if (!byPointer && document.activeElement instanceof HTMLInputElement) return;
  for (const element of guarded.keys()) guardPresses(element);
  // A release goes with its start, or whatever was held before the guard would stay held.
  if (!ENDS.includes(type)) {
    ignoring = event.composedPath().some((target) => guarded.has(target as Element));
  }
  if (!ignoring || type === "keyup") return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
