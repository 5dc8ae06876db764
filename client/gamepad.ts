import { HEADINGS } from "@/game/geometry.ts";
import { DIRECTION_KEYS } from "./keys.ts";
import { eachFrame } from "./loop.ts";

/** The key that each button of the standard layout stands for. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
  0: "Space",
  1: "KeyX",
  2: "KeyX",
  5: "KeyX",
  7: "Space",
  9: "Escape",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};

/** By direction. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** A stick counts once it leans this far along an axis. */
const DEAD_ZONE = 0.4;

/** Makes gamepads press keys, so that whatever can be played by keyboard can be played by them. */
export function bindGamepads(signal: AbortSignal): void {
  let held = new Set<string>();
  eachFrame(signal, () => {
    const down = new Set(navigator.getGamepads().flatMap((pad) => pad ? keysDown(pad) : []));
    for (const code of held.difference(down)) send("keyup", code);
    for (const code of down.difference(held)) press(code);
    held = down;
  });
}

function keysDown({ buttons, axes: [leanX, leanY] }: Gamepad): string[] {
  return [
    ...buttons.flatMap(({ pressed }, index) => pressed ? BUTTON_KEYS[index] ?? [] : []),
    ...ARROWS.filter((_, way) => HEADINGS[way].x * leanX + HEADINGS[way].y * leanY > DEAD_ZONE),
  ];
}

function send(type: "keydown" | "keyup", code: string): void {
  const key = code === "Space" ? " " : code.replace("Key", "");
  const target = document.activeElement?.closest("canvas") ?? document.body;
  target.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
}

/** The browser does not work a dialog for made-up keys, so that is done here. */
function press(code: string): void {
  const choices = [...document.querySelectorAll<HTMLElement>(".dialog :is(a, button, select)")];
  if (choices.length === 0) return send("keydown", code);
  const primary = choices.find((choice) => choice.matches(".primary")) ?? choices[0];
  if (code === "Escape") return primary.click();
  const chosen = choices.find((choice) => choice === document.activeElement) ?? primary;
  const direction = DIRECTION_KEYS[code];
  if (direction !== undefined) {
    const { x, y } = HEADINGS[direction];
    choices.at((choices.indexOf(chosen) + x + y) % choices.length)?.focus({ focusVisible: true });
  } else if (code === "Space") {
    if (!(chosen instanceof HTMLSelectElement)) return chosen.click();
    chosen.selectedIndex = (chosen.selectedIndex + 1) % chosen.length;
  }
}
